import type { Program } from '@open-pets/testing/agent-profile';
import { AGENT_PROGRAMS } from './profiles.ts';

/** The id of an integration, of another version of its agent, or of something that agents need. */
export type ProgramId = string;

const PREREQUISITES: Record<NonNullable<Program['needs']>[number], Program> = {
  node24: {
    title: 'Node',
    command: 'node',
    source: { kind: 'conda', spec: 'nodejs=24.16.0', given: 'OPENPETS_TEST_NODE24' },
  },
  pnpm: { title: 'pnpm', command: 'pnpm', source: { kind: 'npm' } },
  bun: { title: 'Bun', command: 'bun', source: { kind: 'npm', rebuild: 'bun' } },
};

const PROGRAMS: Record<ProgramId, Program> = { ...PREREQUISITES, ...AGENT_PROGRAMS };

export function programOf(id: ProgramId): Program {
  const program = PROGRAMS[id];
  if (!program) throw new Error(`No test/profile.ts declares a program with the id ${id}.`);
  return program;
}

export interface Installed {
  /** The absolute path of its command. */
  path: string;
  /** Folders to put first on PATH: its own, then those of what it needs. */
  folders: string[];
  /** What `--version` printed. */
  version: string;
  /** Kept between tests, for what an agent unpacks when it first starts. */
  cache: string;
}

export type Inventory = Record<ProgramId, Installed | { unavailable: string }>;

/** Carries the inventory, as JSON, from the runner to the tests. */
export const INVENTORY_VARIABLE = 'OPENPETS_TEST_INVENTORY';
