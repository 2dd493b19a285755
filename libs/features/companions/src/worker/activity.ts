import { REACTION_OF_STATE } from '@open-pets/agent-events/sessions';
import type { PluginEvents } from '@open-pets/plugin-sdk';
import { type Reaction, type SessionRow, stateOfReaction } from '@open-pets/protocol';

type AgentActivity = PluginEvents['agent:activity'];

const reactionOf = (row: SessionRow): Reaction =>
  row.state === 'busy' ? (row.activity ?? 'working') : REACTION_OF_STATE[row.state];

export function activity(
  petId: string,
  reaction: Reaction | undefined,
  said = false,
): AgentActivity {
  const active = reaction !== undefined && stateOfReaction(reaction) === 'busy';
  return { kind: said ? 'say' : 'react', reaction, active, petId };
}

/** One `agent:activity` for each session that now looks different. One that has left looks idle. */
export function activities(
  before: readonly SessionRow[],
  after: readonly SessionRow[],
): AgentActivity[] {
  const was = new Map(before.map((row) => [row.id, reactionOf(row)]));
  const staying = new Set(after.map(({ id }) => id));
  const left = before.filter(({ id }) => !staying.has(id));
  return [...after, ...left.map((row): SessionRow => ({ ...row, state: 'idle' }))]
    .filter((row) => reactionOf(row) !== (was.get(row.id) ?? 'idle'))
    .map((row) => activity(row.petId, reactionOf(row)));
}
