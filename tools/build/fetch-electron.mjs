// Gets Electron's binary for `npm start`. A failure only means that the pet opens in the browser.
// Nothing else in the project downloads it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

const PACKAGE = 'node_modules/electron';
const FAILURE_NOTE = `${PACKAGE}/.download-failed`;
const RETRY_AFTER_MS = 24 * 60 * 60_000;
const REACH_MS = 3_000;
const DOWNLOAD_MS = 10 * 60_000;

const { env, platform } = process;
const hasDisplay = platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

function isInstalled() {
  const pointer = `${PACKAGE}/path.txt`;
  return existsSync(pointer) && existsSync(`${PACKAGE}/dist/${readFileSync(pointer, 'utf8')}`);
}

function failedLately() {
  const note = statSync(FAILURE_NOTE, { throwIfNoEntry: false });
  return note !== undefined && Date.now() - note.mtimeMs < RETRY_AFTER_MS;
}

/** The installer waits for minutes on a network that drops packets, so this asks first. */
async function checkReach() {
  const source = env.ELECTRON_MIRROR ?? 'https://github.com/electron/electron/releases';
  await fetch(source, { method: 'HEAD', signal: AbortSignal.timeout(REACH_MS) }).catch(() => {
    throw new Error(`${new URL(source).host} cannot be reached`);
  });
}

async function download() {
  console.log('Downloading Electron, once. Set ELECTRON_SKIP_BINARY_DOWNLOAD=1 to do without it.');
  const installer = spawn(process.execPath, [`${PACKAGE}/install.js`], {
    stdio: ['ignore', 'inherit', 'pipe'],
    timeout: DOWNLOAD_MS,
  });
  const [errors] = await Promise.all([text(installer.stderr), once(installer, 'exit')]);
  if (!isInstalled()) throw new Error(/^\w*Error.*/m.exec(errors)?.[0] ?? 'its installer failed');
}

const wanted = hasDisplay && !env.ELECTRON_SKIP_BINARY_DOWNLOAD && !failedLately();

if (wanted && !env.OPENPETS_ELECTRON && !isInstalled()) {
  try {
    await checkReach();
    await download();
  } catch ({ message }) {
    writeFileSync(FAILURE_NOTE, '');
    console.error(
      `Electron could not be downloaded: ${message}. "npx install-electron" tries again.`,
    );
    // A name look-up that is still under way would hold the process.
    process.exit(0);
  }
}
