// Opens a session as version 1 of the session log stored it.
import type { Activity } from '@open-pets/protocol';
import {
  type Conversation,
  type Ending,
  type OpenTool,
  type OpenWait,
  statusOf,
} from './conversation.ts';
import { historyFrom } from './history.ts';
import type { Session } from './record.ts';

type Timed<Item> = Omit<Item, 'serial' | 'raisedAt'> & { at: number };

export interface SessionVersion1 extends Omit<Session, 'session' | 'status' | 'seen'> {
  turn?: { id?: string; ending?: Ending & { provisional?: boolean } };
  activity: Activity;
  tools: Timed<OpenTool>[];
  waits: Timed<OpenWait>[];
  subagents: { id: string; background: boolean }[];
  seen?: boolean;
}

function conversationIn(stored: SessionVersion1): Conversation {
  const { turn, activity, tools, waits, subagents } = stored;
  const ending = turn?.ending && { ...turn.ending, isProvisional: turn.ending.provisional };
  return {
    turn: turn && { id: turn.id, ending },
    activity,
    tools: tools.map(({ at, ...tool }) => ({ ...tool, serial: 1 })),
    waits: waits.map(({ at, ...wait }) => ({ ...wait, serial: 2, raisedAt: at })),
    subagents: subagents.map(({ id, background }) => ({ id, isBackground: background })),
    lastSerial: 2,
    isOver: stored.ended !== undefined,
  };
}

export function sessionFromVersion1(stored: SessionVersion1): Session {
  const { id, agent, project, pid, processStamp, terminal, pet, poolPet } = stored;
  const { silentRefusal, mute, heard, dismissed, ended, state, since } = stored;
  const conversation = conversationIn(stored);
  const status = statusOf(conversation);
  return {
    ...{ id, agent, project, pid, processStamp, terminal, pet, poolPet },
    ...{ silentRefusal, mute, heard, dismissed, ended, state, since },
    session: id.slice(agent.length + 1),
    history: historyFrom(conversation),
    status,
    isInTool: conversation.tools.length > 0,
    seen: stored.seen ? status.raisedAt : undefined,
  };
}
