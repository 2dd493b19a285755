import type { CommandMode, Finding, IntegrationCard, SetupStatus } from '@open-pets/protocol';
import type { Tone } from '../../design/tone.ts';
import { type PageKey, t } from '../../language/translate.ts';

export type SetupAction = Exclude<IntegrationCard['action'], 'none'>;

export const STATUS_LOOKS: Record<SetupStatus, { label: PageKey; tone: Tone }> = {
  missing: { label: 'integrations.status.missing', tone: 'neutral' },
  installed: { label: 'integrations.status.installed', tone: 'success' },
  disabled: { label: 'integrations.status.disabled', tone: 'warning' },
  'needs-update': { label: 'integrations.status.needsUpdate', tone: 'warning' },
  conflict: { label: 'integrations.status.conflict', tone: 'warning' },
  invalid: { label: 'integrations.status.invalid', tone: 'danger' },
  error: { label: 'integrations.status.error', tone: 'danger' },
};

const ACTION_WORDS: Record<SetupAction | 'turnOn', { label: PageKey; named: PageKey }> = {
  connect: { label: 'integrations.action.connect', named: 'integrations.named.connect' },
  update: { label: 'integrations.action.update', named: 'integrations.named.update' },
  replace: { label: 'integrations.action.replace', named: 'integrations.named.replace' },
  remove: { label: 'common.remove', named: 'integrations.named.remove' },
  turnOn: { label: 'integrations.action.turnOn', named: 'integrations.named.turnOn' },
};

/** What an action is called, alone and with the agent's name. */
export function actionWords(
  action: SetupAction,
  card: IntegrationCard,
): { label: string; named: string } {
  // Our own entry, switched off in the agent, is turned on by replacing it.
  const turnsOn = action === 'replace' && card.status === 'disabled';
  const { label, named } = ACTION_WORDS[turnsOn ? 'turnOn' : action];
  return { label: t(label), named: t(named, { name: nameOf(card) }) };
}

/** The agent's name, with the profile's where it has several. */
export function nameOf({ name, profile }: IntegrationCard): string {
  return profile ? `${name} (${profile})` : name;
}

export interface Outcome {
  /** The action had the effect that its name promises. */
  achieved: boolean;
  text: string;
}

/** What an action came to, going by the card as it was read afterwards. */
export function outcomeOf(action: SetupAction, card: IntegrationCard): Outcome {
  const { status, removable } = card;
  const saying = (achieved: boolean, message: PageKey): Outcome => ({
    achieved,
    text: t(message, { name: nameOf(card) }),
  });
  if (status === 'invalid' || status === 'error')
    return saying(false, 'integrations.outcome.unchecked');
  if (action === 'remove') {
    return removable
      ? saying(false, 'integrations.outcome.partlyRemoved')
      : saying(true, 'integrations.outcome.removed');
  }
  if (status === 'installed') return saying(true, 'integrations.outcome.connected');
  return saying(
    false,
    status === 'disabled'
      ? 'integrations.outcome.turnedOff'
      : 'integrations.outcome.partlyConnected',
  );
}

export const MODES: Record<CommandMode, { label: PageKey; hint: PageKey }> = {
  bundled: { label: 'integrations.mode.bundled', hint: 'integrations.mode.bundledHint' },
  local: { label: 'integrations.mode.local', hint: 'integrations.mode.localHint' },
  published: { label: 'integrations.mode.published', hint: 'integrations.mode.publishedHint' },
};

export const FINDING_LOOKS: Record<Finding['level'], { label: PageKey; tone: Tone }> = {
  ok: { label: 'integrations.level.ok', tone: 'success' },
  info: { label: 'integrations.level.info', tone: 'info' },
  warning: { label: 'integrations.level.warning', tone: 'warning' },
  error: { label: 'integrations.level.error', tone: 'danger' },
};
