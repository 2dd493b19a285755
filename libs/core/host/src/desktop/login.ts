import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findNode } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { HostConfig } from '../config.ts';
import { codeOf } from '../errors.ts';
import { SettingsStore } from '../settings.ts';
import { writePrivateFile } from '../stored-file.ts';
import { View } from '../view.ts';
import { type LoginEntry, loginEntry } from './login-entry.ts';

const add = ({ path, text }: LoginEntry): void => writePrivateFile(path, text);
const remove = ({ path }: LoginEntry): void => rmSync(path, { force: true });

/** Rewrites the entry if OpenPets has been moved. An entry that the user deleted stays deleted. */
function refresh(entry: LoginEntry): void {
  const { path, command } = entry;
  if (existsSync(path) && !readFileSync(path, 'utf8').includes(command)) add(entry);
}

/** Keeps the system's login entry in step with the "start at login" setting. */
export const startAtLogin = Effect.gen(function* () {
  const { machine, dist } = yield* HostConfig;
  const settings = yield* SettingsStore;
  const view = yield* View;
  let enabled = settings.current().startAtLogin;

  function startCommand(): string[] {
    // Only the packaged app runs the host in Electron. An AppImage's contents are mounted only
    // while it runs, so the entry names the AppImage itself.
    if (process.versions.electron) return [machine.env.APPIMAGE ?? process.execPath];
    const node = findNode({ machine, programs: {} }) ?? process.execPath;
    return [node, join(dist, 'openpets.cjs'), 'start'];
  }

  function apply(change: (entry: LoginEntry) => void): void {
    const entry = loginEntry(machine, startCommand());
    try {
      change(entry);
      view.setProblem('login');
    } catch (cause) {
      const fault = `${entry.path} cannot be changed (${codeOf(cause)})`;
      view.setProblem('login', `${fault}. Check its folder, then set "Start at login" again.`);
    }
  }

  if (enabled) apply(refresh);
  yield* settings.onChange((changed) => {
    if (changed.startAtLogin === enabled) return;
    enabled = changed.startAtLogin;
    apply(enabled ? add : remove);
  });
});
