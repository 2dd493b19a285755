// Each recording is one tour of an agent: what its user did, and the hooks that followed each step.
import { type HookTable, mappingOf } from '@open-pets/client/hook';
import { toEvent } from '@open-pets/client';
import { codebuddyTable } from '@open-pets/codebuddy/mapping';
import { droidTable } from '@open-pets/droid/mapping';
import { grokTable } from '@open-pets/grok/mapping';
import { kimiTable } from '@open-pets/kimi/mapping';
import { qwenTable } from '@open-pets/qwen/mapping';
import { describe, expect, it } from 'vitest';
import { MARKER, plantMarker } from '../privacy/marker.ts';
import { Replay, recording } from './replay.ts';

const CONTEXT = { args: [], env: {} };
/** Longer than hooks race for, where a recording has no times. */
const GAP_MS = 600;

/** The state of the session that was heard of last, after each step. Model-labelled from the steps. */
const TOURS: [string, HookTable, string][] = [
  [
    'qwen',
    qwenTable,
    `idle waiting:approval done waiting:approval idle waiting:approval idle failed
     busy:thinking idle waiting:question done waiting:approval busy:working idle idle none
     done busy:thinking`,
  ],
  [
    'kimi',
    kimiTable,
    `waiting:approval done failed waiting:approval done failed busy:thinking idle
     waiting:question waiting:question done waiting:approval busy:working idle none none
     busy:thinking failed`,
  ],
  [
    'grok',
    grokTable,
    `idle done busy:thinking idle waiting:approval idle idle failed busy:thinking busy:thinking
     waiting:question done waiting:approval waiting:approval idle idle none none none`,
  ],
  ['droid', droidTable, 'none none'],
  ['codebuddy', codebuddyTable, 'done failed'],
];

describe.each(TOURS)('the recorded hooks of %s', (agent, table, expected) => {
  const lines = recording<{ step?: string; payload?: Record<string, unknown> }>(`${agent}/tour`);
  const map = mappingOf(table);

  it('give the state after each step, as far as hooks alone can', () => {
    const replays = new Map<unknown, Replay>();
    const states: string[] = [];
    lines.forEach(({ step, payload }, index) => {
      if (step) return void states.push(states.at(-1));
      const replay = replays.get(payload.session_id) ?? new Replay(agent);
      replays.set(payload.session_id, replay);
      replay.report(map(payload, CONTEXT), Date.parse(String(payload.timestamp)) || index * GAP_MS);
      states[states.length - 1] = replay.state;
    });
    expect(states).toEqual(expected.split(/\s+/));
  });

  it('let no text past the privacy boundary', () => {
    const kept = ['hook_event_name', 'session_id', 'notification_type', 'notificationType'];
    const events = [kept, [...kept, 'tool_name', 'agent_id', 'reason']].flatMap((fields) =>
      lines
        .flatMap(({ payload }) => (payload && map(plantMarker(payload, fields), CONTEXT)) ?? [])
        .map((report) => toEvent(report, { agent, at: 0 })),
    );
    expect(events).toContainEqual(expect.objectContaining({ kind: 'tool-start', project: 'proj' }));
    expect(JSON.stringify(events)).not.toContain(MARKER);
  });
});
