// What a session's news comes to for a host that takes only reactions.
import type { Reaction, SessionEvent, SessionReport } from '@open-pets/protocol';

const REACTION_OF: Partial<Record<string, Reaction>> = {
  // Kinds of event.
  prompt: 'thinking',
  progress: 'thinking',
  'tool-end': 'thinking',
  resume: 'thinking',
  wait: 'waiting',
  interrupted: 'idle',
  // States, of which the last two are kinds of event as well.
  idle: 'idle',
  busy: 'thinking',
  waiting: 'waiting',
  done: 'success',
  failed: 'error',
};

export function plainReaction(sent: SessionEvent | SessionReport): Reaction | undefined {
  const { reaction, activity } = ('status' in sent ? sent.status : sent) as SessionReport['status'];
  const plain =
    reaction ?? activity ?? REACTION_OF['status' in sent ? sent.status.state : sent.kind];
  if (!plain || sent.mute?.includes(plain)) return undefined;

  const isOutcome = plain === 'success' || plain === 'error';
  if ('status' in sent) return sent.isOver && !isOutcome ? 'idle' : plain;
  // A subagent's end is not the turn's.
  return sent.actor !== undefined && (isOutcome || plain === 'idle') ? undefined : plain;
}
