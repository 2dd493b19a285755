// Runs each file of suites/, or those whose names contain an argument, and prints every figure.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { Sandbox } from '@open-pets/testing';
import type { Figure, Suite } from './harness.ts';

const folder = new URL('suites/', import.meta.url);
const filters = process.argv.slice(2);
const files = readdirSync(folder).filter(
  (file) =>
    file.endsWith('.ts') && (filters.length === 0 || filters.some((part) => file.includes(part))),
);
const missed: string[] = [];
let budgets = 0;

function report({ name, value, unit, budget, note = '' }: Figure): void {
  const amount = (number: number): string =>
    `${Number(number.toPrecision(3))}${unit === '×' || unit === '%' ? '' : ' '}${unit}`;
  let verdict = '';
  if (budget !== undefined) {
    budgets++;
    const holds = value <= budget;
    if (!holds) missed.push(name);
    verdict = `${holds ? 'within' : 'OVER'} ${amount(budget)}`;
  }
  console.log(
    `  ${name.padEnd(62)}${amount(value).padStart(11)}  ${verdict.padEnd(15)}${note}`.trimEnd(),
  );
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const file of files) {
  console.log(`\n${file.replace('.ts', '')}`);
  const sandboxes: Sandbox[] = [];
  const sandbox = (): Sandbox => {
    const created = new Sandbox();
    sandboxes.push(created);
    return created;
  };
  try {
    const suite = (await import(new URL(file, folder).href)) as { default: Suite };
    await suite.default({ sandbox, report });
  } catch (error) {
    console.error(error);
    missed.push(`${file} did not finish`);
  } finally {
    await Promise.all(sandboxes.map((each) => each.dispose()));
  }
}

console.log(
  missed.length === 0 ? `\nAll ${budgets} budgets hold.` : `\nMissed:\n  ${missed.join('\n  ')}`,
);
process.exitCode = missed.length === 0 ? 0 : 1;
