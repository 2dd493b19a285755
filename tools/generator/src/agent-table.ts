import type { Integration, Runtime } from '@open-pets/integration-sdk';

const START = '<!-- agents:start -->';
const END = '<!-- agents:end -->';

const THROUGH: Record<Runtime['through'], string> = {
  follower: 'Follower',
  hooks: 'Hooks',
  plugin: 'Plugin',
  mcp: 'MCP only',
};

const REPORT_WORDS: Record<Runtime['reports'][number], string> = {
  busy: 'busy',
  waiting: 'needs you',
  done: 'done',
  failed: 'failed',
  interrupted: 'interrupted',
};

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function statesReported({ reports }: Runtime): string {
  if (reports.length === Object.keys(REPORT_WORDS).length) return 'all';
  return reports.map((report) => REPORT_WORDS[report]).join(', ') || 'none';
}

function reportsRow({ name, runtime }: Integration): string[] {
  const { through, tested, limits } = runtime;
  return [name, THROUGH[through], statesReported(runtime), tested ?? 'not run', limits ?? ''];
}

function setupCells({ scopes, modes, supportsPet, flags }: Integration): string[] {
  const taken = [...(supportsPet ? ['pet'] : []), ...flags.map(({ name }) => name)];
  return [scopes.join(', '), modes.join(', '), taken.map((name) => `\`--${name}\``).join(', ')];
}

/** Agents that are set up in the same way share a row. */
function setupRows(integrations: readonly Integration[]): string[][] {
  const rows = new Map<string, { ids: string[]; cells: string[] }>();
  for (const integration of integrations) {
    const cells = setupCells(integration);
    const key = JSON.stringify(cells);
    rows.set(key, { ids: [...(rows.get(key)?.ids ?? []), `\`${integration.id}\``], cells });
  }
  return [...rows.values()].map(({ ids, cells }) => [ids.join(', '), ...cells]);
}

/** The page with what stands between its markers made anew from the integrations. */
export function withAgentTables(page: string, integrations: readonly Integration[]): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}.`);

  return [
    page.slice(0, start) + START,
    table(['Agent', 'Through', 'States', 'Tested with', 'Limits'], integrations.map(reportsRow)),
    table(['Id', 'Scopes', 'Modes', 'Flags'], setupRows(integrations)),
    page.slice(end),
  ].join('\n\n');
}
