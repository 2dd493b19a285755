// A variable such as CLAUDE_CONFIG_DIR gives an agent another config folder: a profile.
import { dirname, isAbsolute, resolve } from 'node:path';
import type { Machine } from '@open-pets/protocol/paths';

/** Values for the variables that move an agent's folder. An empty one stands for unset. */
export type FolderVariables = Readonly<Record<string, string>>;

/** An agent's folder on a machine. */
type FolderOn = (machine: Machine) => string;

export function withVariables(machine: Machine, variables: FolderVariables = {}): Machine {
  const entries = Object.entries({ ...machine.env, ...variables });
  return {
    ...machine,
    env: Object.fromEntries(entries.filter(([name]) => variables[name] !== '')),
  };
}

/** The variables that `folderOn` reads. Each is given as unset, so that it reads its fallbacks too. */
function namesRead(machine: Machine, folderOn: FolderOn): string[] {
  const names = new Set<string>();
  const env = new Proxy({}, { get: (_env, name) => void names.add(String(name)) });
  try {
    folderOn({ ...machine, env });
  } catch {
    // If it throws for want of a variable, that variable's name has been noted already.
  }
  return [...names];
}

/** The present values of those variables, with relative paths made absolute. */
export function folderVariables(machine: Machine, folderOn: FolderOn): FolderVariables {
  const lasting = (value = ''): string =>
    value === '' || value.startsWith('~') || isAbsolute(value) ? value : resolve(value);
  return Object.fromEntries(
    namesRead(machine, folderOn).map((name) => [name, lasting(machine.env[name])]),
  );
}

/** Variables that give the agent this folder, for a record that does not say which did. */
export function variablesLeadingTo(
  folder: string,
  machine: Machine,
  folderOn: FolderOn,
): FolderVariables | undefined {
  const names = namesRead(machine, folderOn);
  const unset = Object.fromEntries(names.map((name) => [name, '']));
  // A variable names the folder itself, or one that holds it.
  const values = [folder, dirname(folder), dirname(dirname(folder))];
  const candidates = names.flatMap((name) => values.map((value) => ({ ...unset, [name]: value })));
  return [unset, ...candidates].find((each) => folderOn(withVariables(machine, each)) === folder);
}
