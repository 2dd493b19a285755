import {
  Brain,
  CircleCheck,
  CircleDashed,
  CircleX,
  Cog,
  FlaskConical,
  Hand,
  MessageCircleQuestionMark,
  Moon,
  Pencil,
} from '@lucide/vue';
import type { Activity, Detail, Need, SessionRow, SessionState } from '@open-pets/protocol';
import type { Component } from 'vue';
import type { Tone } from '../design/tone.ts';

interface Look {
  label: string;
  tone: Tone;
  icon: Component;
}

const LOOKS: Record<Exclude<SessionState, 'waiting' | 'busy'> | Need | Activity, Look> = {
  approval: { label: 'Needs approval', tone: 'warning', icon: Hand },
  question: { label: 'Has a question', tone: 'warning', icon: MessageCircleQuestionMark },
  failed: { label: 'Failed', tone: 'danger', icon: CircleX },
  done: { label: 'Done', tone: 'success', icon: CircleCheck },
  thinking: { label: 'Thinking', tone: 'info', icon: Brain },
  editing: { label: 'Editing', tone: 'info', icon: Pencil },
  testing: { label: 'Testing', tone: 'info', icon: FlaskConical },
  working: { label: 'Working', tone: 'info', icon: Cog },
  stale: { label: 'No signal', tone: 'neutral', icon: CircleDashed },
  idle: { label: 'Idle', tone: 'neutral', icon: Moon },
};

export const DETAIL_NOTES: Record<Detail, string> = {
  retrying: 'Retrying after an error',
  compacting: 'Compacting its context',
  background: 'A task is still running',
  plan: 'A plan awaits review',
  unconfirmed: 'Unless you have answered',
};

export function lookOf({ state, need, activity }: SessionRow): Look {
  if (state === 'waiting') return LOOKS[need ?? 'approval'];
  if (state === 'busy') return LOOKS[activity ?? 'working'];
  return LOOKS[state];
}

/** What tells a session from the others at a glance. */
export function titleOf(session: SessionRow): string {
  return session.project ?? session.agentName;
}

export function needsYouText(count: number): string {
  return `${count} ${count === 1 ? 'needs' : 'need'} you`;
}
