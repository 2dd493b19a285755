// Codex reads hooks from hooks.json and from config.toml, and warns at every start if both have some.
// So ours go where the user's are.
import {
  type ConfigReader,
  type Finding,
  type HooksPart,
  type Part,
  type PartContext,
  type PartState,
  type SettingsFile,
  isManagedCommand,
  readSettings,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { configFile, handlersIn, hooksFile } from './config.ts';
import { turnedOffOneByOne } from './trust.ts';

function hasUsersHooks(settings: ConfigReader): boolean {
  return handlersIn(settings).some(({ handler }) => !isManagedCommand(String(handler.command)));
}

const placesOf = Effect.fnUntraced(function* (context: PartContext, hooks: HooksPart) {
  const look = Effect.fnUntraced(function* (file: SettingsFile) {
    const part = hooks({ file });
    const state = yield* part.inspect(context);
    const hasUsers = yield* readSettings(context, file, hasUsersHooks);
    return { path: file.path, part, state, hasUsers, hasOurs: state.status !== 'missing' };
  });
  const [json, toml] = [yield* look(hooksFile(context)), yield* look(configFile(context))];
  const prefersToml =
    json.hasUsers === toml.hasUsers ? toml.hasOurs && !json.hasOurs : toml.hasUsers;
  // Moving a hook costs its trust, so lines from the first release move only with --force.
  const forced = yield* json.part.inspect({ ...context, force: true });
  const staysPut = prefersToml && !toml.hasOurs && forced.status !== json.state.status;
  const [wanted, other] = prefersToml && !staysPut ? [toml, json] : [json, toml];
  return { wanted, other, staysPut };
});

export function besideUsersHooks(hooks: HooksPart): Part {
  return {
    ...hooks(),
    inspect: Effect.fnUntraced(function* (context) {
      const { wanted, other, staysPut } = yield* placesOf(context, hooks);
      if (other.hasOurs) {
        const reason = `Ours in ${other.path} belong with those in ${wanted.path}, or Codex warns at every start.`;
        return {
          ...other.state,
          status: 'needs-update',
          action: 'update',
          reason,
          remedy: undefined,
        } satisfies PartState;
      }
      const warning: Finding = {
        level: 'warning',
        message: `Hooks: Codex warns at every start, because your own hooks are in ${other.path}.`,
        remedy:
          'To move ours there and trust them again, run: openpets configure --agent codex --force',
      };
      const off = wanted.state.status === 'installed' ? yield* turnedOffOneByOne(context) : {};
      return { ...wanted.state, ...off, findings: staysPut ? [warning] : [] };
    }),
    connect: Effect.fnUntraced(function* (context) {
      const { wanted, other } = yield* placesOf(context, hooks);
      const removal = other.hasOurs ? yield* other.part.remove(context, other.state) : [];
      return [...(yield* wanted.part.connect(context, wanted.state)), ...removal];
    }),
    remove: Effect.fnUntraced(function* (context) {
      const { wanted, other } = yield* placesOf(context, hooks);
      const held = [wanted, other].filter(({ hasOurs }) => hasOurs);
      return (yield* Effect.forEach(held, ({ part, state }) => part.remove(context, state))).flat();
    }),
  };
}
