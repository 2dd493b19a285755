import type { Reaction } from '@open-pets/protocol';
import type { PageKey } from '../language/translate.ts';

/** What a pet is seen to do, for those who cannot see it. */
export const DOING: Record<Reaction | 'asleep', PageKey> = {
  asleep: 'pet.doing.asleep',
  idle: 'pet.doing.idle',
  thinking: 'pet.doing.thinking',
  working: 'pet.doing.working',
  editing: 'pet.doing.editing',
  running: 'pet.doing.running',
  testing: 'pet.doing.testing',
  waiting: 'pet.doing.waiting',
  waving: 'pet.doing.waving',
  success: 'pet.doing.success',
  error: 'pet.doing.error',
  celebrating: 'pet.doing.celebrating',
};
