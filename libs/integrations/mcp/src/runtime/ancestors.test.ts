import { expect, it } from 'vitest';
import { ancestors } from './ancestors.ts';

/** The pids count up from our parent, which is 1. */
const chainOf = (...commandLines: string[]) =>
  ancestors(1, (pid) => {
    const commandLine = commandLines[pid - 1];
    return commandLine === undefined ? undefined : { parent: pid + 1, commandLine };
  });

it.each([
  ['directly', ['claude --resume']],
  ['through npx', ['sh -c open-pets-mcp', 'npm exec @open-pets/mcp@0.1.0', 'claude']],
  ['through pnpm', ['node /usr/lib/pnpm/bin/pnpm.cjs dlx @open-pets/mcp', 'opencode']],
  [
    'through npx on Windows',
    [
      String.raw`C:\WINDOWS\system32\cmd.exe /d /s /c open-pets-mcp`,
      String.raw`"C:\Program Files\nodejs\node.exe" "C:\Program Files\nodejs\node_modules\npm\bin\npx-cli.js" -y @open-pets/mcp`,
      'cmd /c npx -y @open-pets/mcp',
      'claude.exe',
    ],
  ],
])('ends at the agent that started the server %s', (_, commandLines) => {
  expect(chainOf(...commandLines, 'sh -c agent', 'bash').at(-1)).toBe(commandLines.length);
});

it('is not misled by what the agent was asked', () => {
  expect(chainOf('claude -p run sh -c ls and npm exec x', 'bash')).toEqual([1]);
});

it('takes the parent when nothing can be learnt, and none when there is none', () => {
  expect(chainOf()).toEqual([1]);
  expect(ancestors(0)).toEqual([]);
});
