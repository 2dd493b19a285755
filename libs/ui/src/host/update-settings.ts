import type { Settings } from '@open-pets/protocol';
import { call } from './api.ts';
import { attempt } from './use-action.ts';

/** Controls show the host's value, so a change that could not be saved never looks saved. */
export function updateSettings(change: Partial<Settings>): Promise<void> {
  return attempt(call('settings.update', change));
}
