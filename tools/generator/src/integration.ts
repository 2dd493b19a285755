import { fileURLToPath } from 'node:url';
import {
  type GeneratorCallback,
  type Tree,
  formatFiles,
  generateFiles,
  installPackagesTask,
  names,
  readJson,
  updateJson,
} from '@nx/devkit';

export interface IntegrationOptions {
  id: string;
  name?: string;
  skipInstall?: boolean;
}

export const REGISTRY_FILE = 'libs/integrations/registry/src/index.ts';

export const REGISTRY_MANIFEST = 'libs/integrations/registry/package.json';

const TEMPLATES = fileURLToPath(new URL('../templates', import.meta.url));

function register(tree: Tree, id: string, exported: string): void {
  const source = tree.read(REGISTRY_FILE, 'utf8') ?? '';
  const listed = source.replace(/,?\s*\];/, `, ${exported}];`);
  if (listed === source) throw new Error(`${REGISTRY_FILE} has no list to add to.`);
  tree.write(REGISTRY_FILE, `import { ${exported} } from '@open-pets/${id}';\n${listed}`);
  updateJson(tree, REGISTRY_MANIFEST, (manifest) => ({
    ...manifest,
    dependencies: { ...manifest.dependencies, [`@open-pets/${id}`]: '*' },
  }));
}

export async function integrationGenerator(
  tree: Tree,
  { id, name, skipInstall }: IntegrationOptions,
): Promise<GeneratorCallback | undefined> {
  const root = `libs/integrations/${id}`;
  if (tree.exists(root)) throw new Error(`${root} exists already. Choose another id.`);

  const { className, propertyName: exported } = names(id);
  const { version } = readJson<{ version: string }>(tree, 'package.json');
  generateFiles(tree, TEMPLATES, root, {
    id,
    name: name ?? className,
    exported,
    version,
  });
  register(tree, id, exported);
  await formatFiles(tree);
  return skipInstall ? undefined : () => installPackagesTask(tree, true);
}
