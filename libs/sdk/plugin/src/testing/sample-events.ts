import { DEFAULT_PET_HANDLE } from '@open-pets/protocol';
import type { PluginEvents, SessionChanged } from '../types/events.ts';

const petId = DEFAULT_PET_HANDLE;

function sampleSession(
  { project = 'demo', muted = false }: Partial<SessionChanged>,
  now: number,
): SessionChanged {
  const agentName = 'Claude Code';
  return {
    id: 'claude:test',
    agent: 'claude',
    agentName,
    project,
    label: project ?? agentName,
    machine: null,
    canJump: false,
    muted,
    silenced: muted,
    state: 'idle',
    previous: null,
    activity: null,
    need: null,
    detail: null,
    context: null,
    since: now,
    petId,
  };
}

/** Fills in what a test has left out of an event. */
export function sampleEvent<Name extends keyof PluginEvents>(
  event: Name,
  given: Partial<PluginEvents[Name]> | undefined,
  now: number,
): PluginEvents[Name] {
  const samples: PluginEvents = {
    'pet:clicked': { petId },
    'pet:doubleClicked': { petId },
    'pet:hover': { petId },
    'pet:dragStart': { petId },
    'pet:dragEnd': { petId },
    'agent:activity': { kind: 'react', active: true, petId },
    'session:changed': sampleSession(given ?? {}, now),
    'config:changed': {},
    'day:partChanged': { part: 'morning' },
    online: {},
    offline: {},
    'idle:enter': { idleSeconds: 120 },
    'idle:exit': { idleSeconds: 0 },
    'screen:locked': {},
    'screen:unlocked': {},
    'power:charging': { charging: true },
    'power:battery-low': { percent: 10 },
    'display:changed': { displays: 1 },
  };
  return { ...samples[event], ...given };
}
