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
import {
  type Activity,
  type Detail,
  LABEL_SEPARATOR,
  type Need,
  type SessionRow,
  type SessionState,
} from '@open-pets/protocol';
import type { Component } from 'vue';
import type { Tone } from '../design/tone.ts';
import { type PageKey, t } from '../language/translate.ts';

interface Look {
  label: PageKey;
  tone: Tone;
  icon: Component;
}

const LOOKS: Record<Exclude<SessionState, 'waiting' | 'busy'> | Need | Activity, Look> = {
  approval: { label: 'sessions.state.approval', tone: 'warning', icon: Hand },
  question: { label: 'sessions.state.question', tone: 'warning', icon: MessageCircleQuestionMark },
  failed: { label: 'sessions.state.failed', tone: 'danger', icon: CircleX },
  done: { label: 'sessions.state.done', tone: 'success', icon: CircleCheck },
  thinking: { label: 'sessions.state.thinking', tone: 'info', icon: Brain },
  editing: { label: 'sessions.state.editing', tone: 'info', icon: Pencil },
  testing: { label: 'sessions.state.testing', tone: 'info', icon: FlaskConical },
  working: { label: 'sessions.state.working', tone: 'info', icon: Cog },
  stale: { label: 'sessions.state.stale', tone: 'neutral', icon: CircleDashed },
  idle: { label: 'sessions.state.idle', tone: 'neutral', icon: Moon },
};

export const DETAIL_NOTES: Record<Detail, PageKey> = {
  retrying: 'sessions.detail.retrying',
  compacting: 'sessions.detail.compacting',
  background: 'sessions.detail.background',
  plan: 'sessions.detail.plan',
  unconfirmed: 'sessions.detail.unconfirmed',
};

export function lookOf({ state, need, activity }: SessionRow): Look {
  if (state === 'waiting') return LOOKS[need ?? 'approval'];
  if (state === 'busy') return LOOKS[activity ?? 'working'];
  return LOOKS[state];
}

/** The agent and its machine, less what the label already says. */
export function sourceOf({ label, agentName, machine }: SessionRow): string | undefined {
  if (label.split(LABEL_SEPARATOR)[0] === agentName) {
    return machine ? t('sessions.onMachine', { machine }) : undefined;
  }
  return machine ? t('sessions.agentOnMachine', { agent: agentName, machine }) : agentName;
}

export function jumpHint({ canJump }: SessionRow): string {
  return t(canJump ? 'sessions.jumpHint' : 'sessions.noJumpHint');
}

export function needsYouText(count: number): string {
  return t('sessions.needsYou', { count });
}
