// The moments that every agent with sessions is taken through, and what its row must then show.
// `npm run test:agents` checks each cell against the real program, and the manual prints this table.
import type { Moment, TrueStates } from '@open-pets/testing/agent-profile';
import { type AgentId, DECLARATIONS } from './profiles.ts';

export const MOMENTS: Record<Moment, string> = {
  late: 'Host started late',
  asks: 'Asks',
  approved: 'Approved, long tool',
  done: 'Done',
  refused: 'Refused',
  interrupted: 'Interrupted',
  error: 'API error',
  killed: 'Killed',
};

/** One line of the table: an agent, used in one way. */
export interface Subject {
  agent: AgentId;
  name: string;
  args?: readonly string[];
  cells: TrueStates;
}

export const SUBJECTS: readonly Subject[] = DECLARATIONS.flatMap(({ id, program, profile }) =>
  (profile?.usages ?? []).map(({ manner, args, states }) => ({
    agent: id,
    name: manner ? `${program.title}, ${manner}` : program.title,
    args,
    cells: states,
  })),
);
