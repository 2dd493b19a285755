#!/usr/bin/env node
// The launcher. Each command is a bundle of its own, so a run loads only what it needs.
import { VERSION } from '@open-pets/protocol';
import { COMMANDS, usage } from './command-list.ts';

function launch([name, ...args]: string[]): void {
  if (name === 'help' && args[0]) return launch([args[0], '--help']);

  if (name === undefined || ['help', '--help', '-h'].includes(name)) {
    console.log(usage());
  } else if (['version', '--version', '-v', '-V'].includes(name)) {
    console.log(VERSION);
  } else if (Object.hasOwn(COMMANDS, name)) {
    const command = module.require(`./commands/${name}.cjs`) as {
      default(args: string[]): unknown;
    };
    command.default(args);
  } else {
    console.error(`openpets: there is no command ${JSON.stringify(name)}.\n\n${usage()}`);
    process.exitCode = 2;
  }
}

launch(process.argv.slice(2));
