// Lets any script work in a fresh clone, or after a pull. Plain JavaScript: nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** A script inherits the settings of the `npm install -g` or `npm pack --dry-run` that runs it. */
const INTO_THIS_FOLDER = '--no-global --location=project --prefix=. --no-dry-run --no-json';

const packagesIn = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};

/** npm writes this list last, so an install that was cut short has none. */
const installed = packagesIn('node_modules/.package-lock.json');

const isInstalled = Object.entries(packagesIn('package-lock.json'))
  .filter(([path, { optional }]) => path.includes('node_modules/') && !optional)
  .every(([path, { version }]) => path in installed && installed[path].version === version);

if (!isInstalled) {
  console.error('Installing the build tools. This takes a minute or so.');
  // On Node 20, npm warns at length that some test and desktop tools ask for a later one.
  const quietly = '--no-audit --no-fund --loglevel=error';
  execSync(`npm ci --include=dev --ignore-scripts ${quietly} ${INTO_THIS_FOLDER}`, {
    // The output of `npm pack` is the tarball's name, and nothing else belongs there.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
