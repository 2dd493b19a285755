import { styleText } from 'node:util';
import type { Context } from '@open-pets/integration-sdk';
import type { PreviewStep } from '@open-pets/protocol';

type Colour = 'bold' | 'dim' | 'red' | 'green' | 'yellow';

/** Paths and messages come from files, so nothing in them may steer the terminal. */
export function plain(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function paint(colour: Colour | undefined, text: string): string {
  const { stdout } = process;
  return colour && stdout.isTTY && stdout.hasColors()
    ? styleText(colour, plain(text))
    : plain(text);
}

export function explain({ message, remedy }: { message: string; remedy: string }): string {
  return plain(message.includes(remedy) ? message : `${message} ${remedy}`);
}

/** Names one setup of an agent, such as "Claude Code (user scope)". */
export function title(
  name: string,
  { scope, project, profile, flags = {} }: Pick<Context, 'scope'> & Partial<Context>,
): string {
  const selected = Object.entries(flags)
    .filter(([, value]) => typeof value === 'string')
    .map(([flag, value]) => `${flag} ${value}`);
  const place = scope === 'user' ? 'user scope' : `project ${project ?? 'scope'}`;
  return `${name} (${[place, ...(profile ? [`profile ${profile.folder}`] : []), ...selected].join(', ')})`;
}

const VERBS = { create: 'Create', edit: 'Edit', delete: 'Delete' };
const DIFF_COLOURS: Partial<Record<string, Colour>> = { '+': 'green', '-': 'red', '@': 'dim' };

/** How many lines a diff adds and takes out, such as " (+12 -1)". */
function lineCounts(diff: readonly string[]): string {
  const counts = ['+', '-'].flatMap((mark) => {
    const count = diff.filter((line) => line.startsWith(mark)).length;
    return count > 0 ? [`${mark}${count}`] : [];
  });
  return counts.length > 0 ? ` (${counts.join(' ')})` : '';
}

export function previewLines(step: PreviewStep, withDiff: boolean): string[] {
  const warning = `    This is behind a link. The file that is written is ${step.linkTarget}`;
  const link = step.linkTarget ? [paint('yellow', warning)] : [];
  if (step.kind === 'command') {
    const rewrites = step.path ? [paint('dim', `    It rewrites ${step.path}`)] : [];
    return [`  Run ${plain(step.command)}`, ...rewrites, ...link];
  }
  const diff = step.diff === '' ? [] : step.diff.trimEnd().split(/\r?\n/);
  const shown = withDiff ? diff : [];
  return [
    `  ${VERBS[step.change]} ${plain(step.path)}${paint('dim', lineCounts(diff))}`,
    ...link,
    ...shown.map((line) => `    ${paint(DIFF_COLOURS[line.charAt(0)], line)}`),
  ];
}

/** A preview in one line, such as "Zed (user scope): create 1 file, edit 1 file." */
export function tally(heading: string, steps: readonly PreviewStep[]): string {
  const verbs = steps.map((step) => (step.kind === 'file' ? step.change : 'run'));
  const counts = [...new Set(verbs)].map((verb) => {
    const count = verbs.filter((each) => each === verb).length;
    return `${verb} ${count} ${verb === 'run' ? 'command' : 'file'}${count === 1 ? '' : 's'}`;
  });
  return plain(`${heading}: ${counts.join(', ')}.`);
}
