import { type Client, createClient } from '@open-pets/client';
import type { HostRunner } from '@open-pets/protocol';
import { Option } from 'commander';
import { defineCommand, withExamples } from '../define-command.ts';
import { loadBundle } from '../dist.ts';
import { playDemo } from '../start/demo.ts';
import { isDetached, startDetached, tellStarter } from '../start/detach.ts';
import { shellIsUp, showInElectron } from '../start/electron.ts';
import { hasDisplay, printAddress, showInBrowser, showRunning } from '../start/show.ts';

interface Options {
  headless?: boolean;
  browser?: boolean;
  demo?: boolean;
  detach?: boolean;
}

async function showPet(client: Client, options: Options, signal: AbortSignal): Promise<void> {
  if (options.headless) return printAddress(client, 'pet');
  if (!hasDisplay()) {
    console.log(
      'There is no display here. Open this address in a browser, or run "openpets watch".',
    );
  } else if (!options.browser) {
    const obstacle = await showInElectron(client, signal);
    if (obstacle === undefined) return;
    console.log(`${obstacle}, so the pet opens in your browser.`);
  }
  await showInBrowser(client, 'pet');
}

function startDemo(signal: AbortSignal, discoveryPath?: string): Promise<void> {
  console.log(
    'Playing a demo: its sessions are scripted. "openpets setup" connects your real agents.',
  );
  return playDemo(signal, discoveryPath);
}

async function start(options: Options): Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => stopping.abort());

  const { runHost } = loadBundle<{ runHost: HostRunner }>('host.cjs');
  const outcome = await runHost({
    signal,
    onReady() {
      const howToEnd = isDetached ? 'Run' : 'Press Ctrl+C or run';
      console.log(`OpenPets is running. ${howToEnd} "openpets stop" to end it.`);
      if (options.demo) void startDemo(signal);
      const client = createClient({ localOnly: true });
      const showing = showPet(client, options, signal).catch((error: Error) => {
        if (!signal.aborted)
          console.error(`openpets: the pet could not be shown. ${error.message}`);
      });
      if (isDetached) void Promise.race([showing, shellIsUp(client)]).then(tellStarter);
    },
  });
  if (outcome.kind === 'failed') throw new Error(outcome.message);

  if (outcome.kind === 'already-running') {
    const { discoveryPath } = outcome;
    const client = createClient({ localOnly: true, discoveryPath });
    console.log('OpenPets is already running.');
    await (options.headless ? printAddress : showRunning)(client, 'pet').catch((error: Error) => {
      throw new Error(
        `The running one cannot be shown. ${error.message} Quit it, then start again.`,
      );
    });
    const demo = options.demo && startDemo(signal, discoveryPath);
    tellStarter();
    await demo;
  }
  stopping.abort();
}

async function startAsAsked({ detach, ...options }: Options): Promise<void> {
  if (!detach) return start(options);
  process.exitCode = await startDetached(Object.keys(options).map((name) => `--${name}`));
}

export default defineCommand('start', (command) =>
  withExamples(command, 'openpets start', 'openpets start --detach', 'openpets start --demo')
    .addOption(
      new Option('--headless', 'open no window; only print the address').conflicts('browser'),
    )
    .option('--browser', 'show the pet in your browser, not in a desktop window')
    .option('--demo', 'play a few scripted sessions; no config is touched')
    .option('--detach', 'run in the background, and return once it is up')
    .action(startAsAsked),
);
