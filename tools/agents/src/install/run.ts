import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const NETWORK_SETTING =
  /^((https?|no|all)_proxy|npm_config_(registry|cafile)|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|CONDA_(SSL_VERIFY|CHANNEL_ALIAS))$/i;

const npmSetting = (key: string): string =>
  execFileSync('npm', ['config', 'get', key], { cwd: tmpdir(), encoding: 'utf8' }).trim();

/** How this machine reaches its registries, in a form that survives a change of home. */
export function registrySettings(): NodeJS.ProcessEnv {
  const condarc = process.env.CONDARC ?? join(homedir(), '.condarc');
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([key]) => NETWORK_SETTING.test(key))),
    npm_config_userconfig: npmSetting('userconfig'),
    npm_config_globalconfig: npmSetting('globalconfig'),
    CONDARC: existsSync(condarc) ? condarc : undefined,
  };
}

/** Runs a command with a throw-away home and a cleared environment, and returns its output. */
export async function runApart(
  command: string,
  args: readonly string[],
  options: { cwd: string; folders: readonly string[]; env: NodeJS.ProcessEnv },
): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), 'openpets-install-'));
  const PATH = [...options.folders, process.env.PATH].join(delimiter);
  try {
    const { stdout, stderr } = await promisify(execFile)(command, args, {
      cwd: options.cwd,
      env: { ...options.env, HOME: home, PATH },
      maxBuffer: 64 * 1024 * 1024,
      timeout: 15 * 60_000,
    });
    return stdout + stderr;
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
