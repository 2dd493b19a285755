import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findNode } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { HostConfig } from '../config.ts';
import { type HostError, codeOf, requestFailed } from '../errors.ts';
import { SettingsStore } from '../settings.ts';
import { writePrivateFile } from '../stored-file.ts';
import { View } from '../view.ts';
import { type LoginEntry, loginEntry } from './login-entry.ts';

const add = ({ path, text }: LoginEntry): void => writePrivateFile(path, text);

function remove({ path }: LoginEntry): void {
  if (existsSync(path)) rmSync(path);
}

/** Rewrites the entry if OpenPets has been moved. */
function refresh(entry: LoginEntry): void {
  if (!readFileSync(entry.path, 'utf8').includes(entry.command)) add(entry);
}

/** Keeps the system's login entry in step with the "start at login" setting. */
export const startAtLogin = Effect.gen(function* () {
  const { machine, dist } = yield* HostConfig;
  const settings = yield* SettingsStore;
  const view = yield* View;

  function startCommand(): string[] {
    // Only the packaged app runs the host in Electron. An AppImage's contents are mounted only
    // while it runs, so the entry names the AppImage itself.
    if (process.versions.electron) return [machine.env.APPIMAGE ?? process.execPath];
    const node = findNode({ machine, programs: {} }) ?? process.execPath;
    return [node, join(dist, 'openpets.cjs'), 'start'];
  }

  const apply = (change: (entry: LoginEntry) => void): Effect.Effect<void, HostError> => {
    const entry = loginEntry(machine, startCommand());
    return Effect.try({
      try: () => {
        change(entry);
        view.setProblem('login');
      },
      catch: (cause) => {
        const fault = `${entry.path} cannot be changed (${codeOf(cause)})`;
        const message = `${fault}. Check its folder, then set "Start at login" again.`;
        return requestFailed(message);
      },
    });
  };

  if (settings.current().startAtLogin) {
    // An entry that the user deleted stays deleted, and the setting then says so.
    const catchUp = existsSync(loginEntry(machine, []).path)
      ? apply(refresh)
      : settings.update({ startAtLogin: false });
    yield* Effect.catch(Effect.asVoid(catchUp), ({ message }) =>
      Effect.sync(() => view.setProblem('login', message)),
    );
  }
  settings.beforeChange((next, previous) =>
    next.startAtLogin === previous.startAtLogin
      ? Effect.void
      : apply(next.startAtLogin ? add : remove),
  );
});
