import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';

/** Git's own files here hold one line. Anything else, such as a pipe, could hold up the agent. */
function lineIn(path: string): string {
  const file = statSync(path);
  return file.isFile() && file.size <= 4096 ? readFileSync(path, 'utf8').trim() : '';
}

/** The repository's own folder. In a worktree, `.git` is a file that names it. */
function gitFolderOf(folder: string): string | undefined {
  const path = join(folder, '.git');
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) return path;
  if (found) return resolve(folder, lineIn(path).replace('gitdir: ', ''));
  return dirname(folder) === folder ? undefined : gitFolderOf(dirname(folder));
}

/** The branch that a folder is on, read without starting Git. A detached head has none. */
export function branchOf(folder: string): string | undefined {
  try {
    const gitFolder = isAbsolute(folder) ? gitFolderOf(folder) : undefined;
    const head = gitFolder ? lineIn(join(gitFolder, 'HEAD')) : '';
    // A repository that keeps its refs in a table has the placeholder `.invalid` here.
    return /^ref: refs\/heads\/([^.].*)$/.exec(head)?.[1];
  } catch {
    return undefined;
  }
}
