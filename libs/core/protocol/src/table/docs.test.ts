import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as SchemaAST from 'effect/SchemaAST';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { METHODS } from './index.ts';

const PAGE = fileURLToPath(new URL('../../../../../docs/protocol.md', import.meta.url));
const TABLE = /^\| Method +\| Params .*\n(\|.*\n)+/m;

function paramsOf({ ast }) {
  if (!SchemaAST.isObjects(ast)) return 'See below';
  return ast.propertySignatures
    .map(({ name, type }) => `\`${name}${SchemaAST.isOptional(type) ? '?' : ''}\``)
    .join(', ');
}

it('has every method in docs/protocol.md ("npx vitest run table/docs --update" rewrites it)', async () => {
  const rows = Object.entries(METHODS).map(
    ([name, { params, does }]) =>
      `| \`${name}\` | ${name === 'settings.update' ? 'Any settings' : paramsOf(params)} | ${does} |\n`,
  );
  const page = readFileSync(PAGE, 'utf8');
  expect(page).toMatch(TABLE);
  const rewritten = page.replace(
    TABLE,
    () => `| Method | Params | Does |\n|-|-|-|\n${rows.join('')}`,
  );
  const options = { ...(await resolveConfig(PAGE)), filepath: PAGE };
  await expect(await format(rewritten, options)).toMatchFileSnapshot(PAGE);
});
