import {
  MCP_INSTRUCTIONS,
  type Part,
  type PartContext,
  joinOn,
  managedBlock,
} from '@open-pets/integration-sdk';

const IMPORT_MARKERS = {
  start: '<!-- OPENPETS:IMPORT:START -->',
  end: '<!-- OPENPETS:IMPORT:END -->',
};

/** Our instructions in a file of their own, and one line in the user's memory that imports it. */
export function memory({ machine, folder }: PartContext): Part[] {
  const instructions = joinOn(machine, folder, 'openpets.md');
  const imported = machine.env.CLAUDE_CONFIG_DIR
    ? instructions.replaceAll('\\', '/').replaceAll(' ', '\\ ')
    : '~/.claude/openpets.md';

  return [
    managedBlock({ label: 'Instructions', file: { path: instructions }, body: MCP_INSTRUCTIONS }),
    managedBlock({
      label: 'Memory import line',
      file: { path: joinOn(machine, folder, 'CLAUDE.md') },
      markers: IMPORT_MARKERS,
      body: `@${imported}`,
    }),
  ];
}
