// Lets any script work in a fresh clone. Plain JavaScript: nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** A script inherits the settings of the `npm install -g` or `npm pack --dry-run` that runs it. */
const INTO_THIS_FOLDER = '--no-global --location=project --prefix=. --no-dry-run --no-json';

const isInstalled = ['.package-lock.json', 'tsx'].every((name) =>
  existsSync(`node_modules/${name}`),
);

if (!isInstalled) {
  execSync(`npm ci --include=dev --ignore-scripts --no-audit ${INTO_THIS_FOLDER}`, {
    // The output of `npm pack` is the tarball's name, and nothing else belongs there.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
