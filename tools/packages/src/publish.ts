import { once } from 'node:events';
import spawn from 'cross-spawn';

export interface PublishOptions {
  registry: string;
  /** More of npm's settings, by name. */
  settings?: Record<string, string | boolean | undefined>;
  env?: NodeJS.ProcessEnv;
}

/**
 * Publishes each staged folder, and returns those that npm could not. One failure stops no other,
 * so a second run finishes what the first left.
 */
export async function publish(
  folders: readonly string[],
  { registry, settings, env }: PublishOptions,
): Promise<string[]> {
  // A registry that the user's settings give for the scope would win over `--registry`.
  const flags = Object.entries({ ...settings, registry, '@open-pets:registry': registry })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name}=${value}`);

  const failed: string[] = [];
  for (const cwd of folders) {
    const npm = spawn('npm', ['publish', '--loglevel=warn', ...flags], {
      cwd,
      env,
      stdio: 'inherit',
    });
    const [code] = (await once(npm, 'exit')) as [number | null];
    if (code !== 0) failed.push(cwd);
  }
  return failed;
}
