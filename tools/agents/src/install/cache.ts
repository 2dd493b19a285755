import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

function cacheRoot(): string {
  const uid = process.getuid?.();
  const root = resolve(
    process.env.OPENPETS_TEST_AGENTS || join(tmpdir(), `openpets-agents-${uid}`),
  );
  mkdirSync(root, { recursive: true, mode: 0o700 });
  if (statSync(root).uid !== uid) {
    throw new Error(`${root} is another user's. Set OPENPETS_TEST_AGENTS to a folder of your own.`);
  }
  return root;
}

/**
 * The folder that `fill` made for this recipe, now or in an earlier run. A link to it appears only
 * once it is whole, so a run that is cut short, or two at once, leave no half install in use.
 */
export async function cached(
  name: string,
  recipe: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const hash = createHash('sha256').update(recipe).digest('hex').slice(0, 12);
  const link = join(cacheRoot(), `${name}-${hash}`);
  if (existsSync(link)) return link;

  const folder = mkdtempSync(`${link}.`);
  try {
    await fill(folder);
    // A cleaner of temporary files may have left the link without its folder.
    if (!existsSync(link)) rmSync(link, { force: true });
    symlinkSync(folder, link);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    if (!existsSync(link)) throw error;
  }
  return link;
}
