import type { Integration, Runtime } from '@open-pets/integration-sdk';

const START = '<!-- agents:start -->';
const END = '<!-- agents:end -->';

const THROUGH: Record<Runtime['through'], string> = {
  follower: 'Follower',
  hooks: 'Hooks',
  plugin: 'Plugin',
  mcp: 'MCP only',
};

const REPORT_HEADINGS: Record<Runtime['reports'][number], string> = {
  busy: 'Busy',
  waiting: 'Needs you',
  done: 'Done',
  failed: 'Failed',
  interrupted: 'Interrupted',
};

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function reportsRow({ name, runtime }: Integration): string[] {
  const reports = Object.keys(REPORT_HEADINGS).map((report) =>
    runtime.reports.some((each) => each === report) ? 'yes' : 'no',
  );
  return [name, THROUGH[runtime.through], ...reports, runtime.tested ?? 'not run'];
}

function setupRow({ id, scopes, modes, supportsPet, flags, runtime }: Integration): string[] {
  const taken = [...(supportsPet ? ['pet'] : []), ...flags.map(({ name }) => name)];
  const flagList = taken.map((name) => `\`--${name}\``).join(', ');
  return [`\`${id}\``, scopes.join(', '), modes.join(', '), flagList, runtime.limits ?? ''];
}

/** The page with what stands between its markers made anew from the integrations. */
export function withAgentTables(page: string, integrations: readonly Integration[]): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}.`);

  const reports = ['Agent', 'Through', ...Object.values(REPORT_HEADINGS), 'Version tested'];
  const setup = ['Id', 'Scopes', 'Modes', 'Flags', 'What it cannot tell'];
  return [
    page.slice(0, start) + START,
    table(reports, integrations.map(reportsRow)),
    table(setup, integrations.map(setupRow)),
    page.slice(end),
  ].join('\n\n');
}
