import type { Finding, SetupStatus } from '@open-pets/integration-sdk';
import type { AgentRow, Diagnosis } from './diagnosis.ts';
import { paint, title } from './words.ts';

const MARKS = {
  ok: ['green', 'ok'],
  info: ['dim', 'info'],
  warning: ['yellow', 'warning'],
  error: ['red', 'error'],
} as const;

const MARK_WIDTH = 9;

const STATUS_WORDS: Record<SetupStatus, string> = {
  missing: 'not connected',
  installed: 'connected',
  disabled: 'disabled',
  'needs-update': 'needs an update',
  conflict: 'conflict',
  invalid: 'invalid',
  error: 'error',
};

function findingLines({ level, message, remedy }: Finding): string[] {
  const [colour, mark] = MARKS[level];
  return [
    `  ${paint(colour, mark.padEnd(MARK_WIDTH))}${paint(undefined, message)}`,
    ...(remedy ? [`  ${' '.repeat(MARK_WIDTH)}${paint('dim', remedy)}`] : []),
  ];
}

function section(heading: string, findings: readonly Finding[]): string {
  return [paint('bold', heading), ...findings.flatMap(findingLines)].join('\n');
}

function agentSection(row: AgentRow): string {
  const name = [row.name, row.agentVersion].filter(Boolean).join(' ');
  const remedy = `Run: openpets configure --agent ${row.id} --global`;
  const offer: Finding = row.reason
    ? { level: 'info', message: row.reason }
    : { level: 'info', message: 'It is on this machine.', remedy };
  const findings = row.findings.length > 0 ? row.findings : [offer];
  return section(`${title(name, row)}: ${STATUS_WORDS[row.status]}`, findings);
}

/** Agents that are neither here nor connected share the last line, under the ids that `configure` takes. */
export function diagnosisText({ app, integrations }: Diagnosis): string {
  // An agent's missing usual setup needs no line when it is connected in a project or a profile.
  const hasOtherRow = (row: AgentRow): boolean =>
    integrations.some((other) => other !== row && other.id === row.id);
  const rows = integrations.filter((row) => row.status !== 'missing' || !hasOtherRow(row));
  const absent = rows.filter(({ status, agentFound }) => status === 'missing' && !agentFound);
  const ids = absent.map(({ id }) => id).join(', ');
  return [
    section(`OpenPets ${app.version}: ${app.running ? 'running' : 'not running'}`, app.findings),
    ...rows.filter((row) => !absent.includes(row)).map(agentSection),
    ...(ids ? [paint('dim', `Not found: ${ids}.`)] : []),
  ].join('\n\n');
}
