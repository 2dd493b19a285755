import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '@open-pets/testing';

const SCRIPT = `touch tests.started
while [ -e tests.started ] && [ ! -e tests.finish ]; do sleep 0.05; done
echo "$((6 * 7)) tests ran"
exit "$(cat tests.exit)"
`;

/** Gives the project an `npm test` that runs until `finish`: a gate in the middle of a tool. */
export class HeldTests {
  readonly command = 'npm test';
  /** What the run prints. No command line holds it, so it shows that the tool really ran. */
  readonly output = '42 tests ran';

  constructor(readonly sandbox: Sandbox) {
    for (const mark of ['tests.started', 'tests.finish']) rmSync(this.#path(mark), { force: true });
    sandbox.write(this.#path('tests.sh'), SCRIPT);
    sandbox.write(this.#path('package.json'), '{ "scripts": { "test": "sh tests.sh" } }\n');
    sandbox.write(this.#path('.npmrc'), 'update-notifier=false\n');
  }

  get started(): boolean {
    return existsSync(this.#path('tests.started'));
  }

  finish(exitCode = 0): void {
    this.sandbox.write(this.#path('tests.exit'), String(exitCode));
    this.sandbox.write(this.#path('tests.finish'), '');
  }

  #path(name: string): string {
    return join(this.sandbox.project, name);
  }
}
