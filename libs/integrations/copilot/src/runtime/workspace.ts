export const WORKSPACE = 'workspace';

/** The name in a session's `workspace.yaml`, if the user gave it. Otherwise it is a prompt's text. */
export function usersNameIn(yaml: string): string | undefined {
  const [, name] = /^name: ([^|>].*)$/m.exec(yaml) ?? [];
  if (!name || !/^user_named: true$/m.test(yaml)) return undefined;
  if (name.startsWith("'")) return name.slice(1, -1).replaceAll("''", "'");
  return name.startsWith('"') ? name.slice(1, -1).replace(/\\(["\\])/g, '$1') : name;
}
