import type { CommandMode, Finding, IntegrationCard, SetupStatus } from '@open-pets/protocol';
import type { Tone } from '../../design/tone.ts';

export type SetupAction = Exclude<IntegrationCard['action'], 'none'>;

export const STATUS_LOOKS: Record<SetupStatus, { label: string; tone: Tone }> = {
  missing: { label: 'Not connected', tone: 'neutral' },
  installed: { label: 'Connected', tone: 'success' },
  disabled: { label: 'Turned off', tone: 'warning' },
  'needs-update': { label: 'Needs update', tone: 'warning' },
  conflict: { label: 'Conflict', tone: 'warning' },
  invalid: { label: 'Invalid config', tone: 'danger' },
  error: { label: 'Error', tone: 'danger' },
};

const ACTION_LABELS: Record<SetupAction, string> = {
  connect: 'Connect',
  update: 'Update',
  replace: 'Replace',
  remove: 'Remove',
};

/** Our own entry, switched off in the agent, is turned on by replacing it. */
export function actionLabel(action: SetupAction, { status }: IntegrationCard): string {
  return action === 'replace' && status === 'disabled' ? 'Turn on' : ACTION_LABELS[action];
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
  const saying = (achieved: boolean, words: string): Outcome => ({
    achieved,
    text: `${nameOf(card)} ${words}.`,
  });
  if (status === 'invalid' || status === 'error') return saying(false, 'could not be checked');
  if (action === 'remove') {
    return removable ? saying(false, 'is still partly connected') : saying(true, 'is disconnected');
  }
  if (status === 'installed') return saying(true, 'is connected');
  return saying(
    false,
    status === 'disabled' ? 'is set up, but turned off' : 'is not fully connected',
  );
}

export const MODES: Record<CommandMode, { label: string; hint: string }> = {
  bundled: { label: 'Bundled', hint: 'Recommended. Runs a copy kept in your home folder.' },
  local: { label: 'Local', hint: 'Runs from where OpenPets is installed now.' },
  published: { label: 'Published', hint: 'Runs a pinned package from your registry.' },
};

export const FINDING_TONES: Record<Finding['level'], Tone> = {
  ok: 'success',
  info: 'info',
  warning: 'warning',
  error: 'danger',
};
