import { Argument, Option } from 'commander';
import { candidatesAfter } from '../completion/candidates.ts';
import { SHELLS, type ShellName } from '../completion/shells.ts';
import { splitWords } from '../completion/words.ts';
import { defineCommand, withExamples } from '../define-command.ts';

interface Options {
  line?: string;
  replacing: string;
}

async function complete(name: ShellName, { line, replacing }: Options): Promise<void> {
  const shell = SHELLS[name];
  if (line === undefined) return console.log(shell.script);

  const { before, current, quote } = splitWords(line);
  const candidates = await candidatesAfter(before.slice(1), current);
  const typed = { current, quote, replacing };
  for (const candidate of candidates.filter(({ word }) => word.startsWith(current))) {
    console.log(shell.offer(candidate, typed));
  }
}

export default defineCommand('completion', (command) =>
  withExamples(
    command,
    'eval "$(openpets completion bash)"    # in ~/.bashrc',
    'eval "$(openpets completion zsh)"     # in ~/.zshrc, after compinit',
    'openpets completion fish | source     # in ~/.config/fish/config.fish',
  )
    .addArgument(new Argument('<shell>', 'whose script to print').choices(Object.keys(SHELLS)))
    // The scripts call back with these at each Tab, so they never fall behind the commands.
    .addOption(new Option('--line <text>', 'the command line, up to the cursor').hideHelp())
    .addOption(
      new Option('--replacing <text>', 'the end of it that bash replaces').default('').hideHelp(),
    )
    .action(complete),
);
