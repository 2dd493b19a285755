import type { Translate } from '@open-pets/messages';
import type { HostKey } from '@open-pets/messages/host';
import type { SessionRow } from '@open-pets/protocol';
import type { Alert } from './alerts.ts';

const WORDS = {
  approval: ['host.title.waiting', 'host.body.approval'],
  question: ['host.title.waiting', 'host.body.question'],
  plan: ['host.title.waiting', 'host.body.plan'],
  done: ['host.title.done', 'host.body.done'],
  failed: ['host.title.failed', 'host.body.failed'],
} satisfies Record<string, [title: HostKey, body: HostKey]>;

/** Where the session is, as a phrase that carries its own spacing. Empty if there is nothing to add. */
function whereWords({ agentName, label, machine }: SessionRow, t: Translate<HostKey>): string {
  if (label === agentName) return machine ? t('host.where.machine', { machine }) : '';
  return machine ? t('host.where.both', { label, machine }) : t('host.where.label', { label });
}

export function alertFor(row: SessionRow, t: Translate<HostKey>): Alert | undefined {
  const { id, agentName, state, need, detail } = row;
  if (state !== 'waiting' && state !== 'done' && state !== 'failed') return undefined;
  const asked = detail === 'plan' ? detail : (need ?? 'approval');
  const [title, body] = WORDS[state === 'waiting' ? asked : state];
  return {
    tone: state,
    sessionId: id,
    title: t(title, { agent: agentName }),
    body: t(body, { where: whereWords(row, t) }),
  };
}
