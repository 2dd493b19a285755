// Lets any script work in a fresh clone, or after a pull. Plain JavaScript: nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** A script inherits the settings of the `npm install -g` or `npm pack --dry-run` that runs it. */
const INTO_THIS_FOLDER = '--no-global --location=project --prefix=. --no-dry-run --no-json';

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined);

const isInstalled = Object.entries(readJson('package-lock.json').packages)
  .filter(([path, { optional }]) => path.includes('node_modules/') && !optional)
  .every(([path, { version, link }]) =>
    link ? existsSync(path) : readJson(`${path}/package.json`)?.version === version,
  );

if (!isInstalled) {
  console.error('Installing the build tools. This takes a minute or so.');
  // On Node 20, npm warns at length that some test and desktop tools ask for a later one.
  const quietly = '--no-audit --no-fund --loglevel=error';
  execSync(`npm ci --include=dev --ignore-scripts ${quietly} ${INTO_THIS_FOLDER}`, {
    // The output of `npm pack` is the tarball's name, and nothing else belongs there.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
