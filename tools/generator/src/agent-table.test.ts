import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@open-pets/build';
import { builtInIntegrations } from '@open-pets/registry';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { withAgentTables } from './agent-table.ts';

const PAGE = join(ROOT, 'docs/agents.md');

test('docs/agents.md agrees with the registry (rewrite it with: npx vitest run agent-table -u)', async () => {
  const page = withAgentTables(readFileSync(PAGE, 'utf8'), builtInIntegrations);
  await expect(await format(page, { filepath: PAGE })).toMatchFileSnapshot(PAGE);
});

test("the MCP server's list of client names agrees with the registry", async () => {
  const names = builtInIntegrations.map(({ id, runtime }) => [id, runtime.mcpClient?.source]);
  await expect(`${JSON.stringify(Object.fromEntries(names), null, 2)}\n`).toMatchFileSnapshot(
    join(ROOT, 'libs/integrations/mcp/src/runtime/client-names.json'),
  );
});
