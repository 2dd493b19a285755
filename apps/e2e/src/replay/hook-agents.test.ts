import { readdirSync } from 'node:fs';
import type { Hook, Payload } from '@open-pets/client/hook';
import { codexHook } from '@open-pets/codex/mapping';
import { copilotHook } from '@open-pets/copilot/mapping';
import { geminiHook } from '@open-pets/gemini/mapping';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { Replay, recording } from './replay.ts';

interface Line {
  ms: number;
  hook?: string;
  payload?: Payload;
}

const MINUTE = 60_000;

/** Plays a recording, then lets 31 silent minutes pass. Returns the states that were shown. */
function replay(hook: Hook, name: string, more: Payload = {}): string {
  const replay = new Replay(hook.agent);
  for (const { ms, hook: event, payload } of recording<Line>(`${hook.agent}/${name}`)) {
    if (!event) continue;
    replay.report(hook.map({ ...payload, ...more }, { args: ['--event', event], env: {} }), ms);
  }
  replay.wait(31 * MINUTE);
  return replay.shown.join(' ').replaceAll('busy:', '');
}

const TRUE_STATES: [Hook, Record<string, string>][] = [
  [
    codexHook,
    {
      abort: 'thinking idle',
      'api-error': 'thinking stale',
      'api-error-headless': 'idle thinking none',
      'edit-and-test':
        'idle thinking editing thinking testing thinking working waiting:approval done none',
      'permission-approved': 'idle thinking working waiting:approval thinking done',
      sigint: 'idle thinking idle none',
      'sub-agent-and-exit': 'thinking working thinking working thinking done none',
    },
  ],
  [
    geminiHook,
    {
      abort: 'thinking stale',
      'api-error': 'thinking failed',
      'api-error-headless': 'idle thinking none',
      'edit-and-test': 'idle thinking editing thinking testing thinking working thinking done none',
      exit: '',
      'permission-approved': 'thinking working waiting:approval thinking done',
      'permission-rejected': 'thinking working waiting:approval stale',
      sigint: 'idle thinking none',
      startup: 'idle',
      'sub-agent': 'thinking working thinking working thinking done',
    },
  ],
  [
    copilotHook,
    {
      abort: 'thinking stale',
      'api-error': 'idle thinking failed none',
      'api-error-headless': 'idle thinking failed none',
      'edit-and-test':
        'idle thinking editing thinking testing thinking working thinking working thinking done none',
      exit: '',
      'permission-approved': 'idle thinking working waiting:approval thinking done',
      'permission-rejected': 'thinking working waiting:approval stale',
      sigint: 'idle thinking none',
      'sub-agent': 'thinking working thinking done',
    },
  ],
];

for (const [hook, states] of TRUE_STATES) {
  describe(hook.agent, () => {
    it.each(Object.entries(states))('replays %s', (name, expected) => {
      expect(replay(hook, name)).toBe(expected);
    });

    it('has no recording that is left out', () => {
      const files = readdirSync(new URL(`../../fixtures/${hook.agent}`, import.meta.url));
      expect(files.map((file) => file.replace('.jsonl', '')).sort()).toEqual(Object.keys(states));
    });
  });
}

it('waits for no approval in a run of codex exec', () => {
  const header = { type: 'session_meta', payload: { originator: 'codex_exec' } };
  const transcript_path = useSandbox().write('session.jsonl', JSON.stringify(header));
  expect(replay(codexHook, 'edit-and-test', { transcript_path })).toBe(
    'idle thinking editing thinking testing thinking working thinking done none',
  );
});

describe('calls that run side by side', () => {
  /** The state after each event. An event is its name, its time and the rest of its payload. */
  function statesAfter(hook: Hook, events: [string, number, Payload?][]): string[] {
    const replay = new Replay(hook.agent);
    return events.map(([event, at, payload]) => {
      const origin = { hook_event_name: event, session_id: 'one', sessionId: 'one', timestamp: at };
      replay.report(hook.map({ ...origin, ...payload }, { args: ['--event', event], env: {} }), at);
      return replay.state.replace(/^busy:|:approval$/, '');
    });
  }

  it("keep Copilot's second approval waiting when the first call ends", () => {
    const bash = (command: string) => ({ toolName: 'bash', toolArgs: { command } });
    const asks = { notification_type: 'permission_prompt' };
    const states = statesAfter(copilotHook, [
      ['preToolUse', 10, bash('touch one')],
      ['preToolUse', 10, bash('touch two')],
      ['notification', 20, asks],
      ['notification', 21, asks],
      ['postToolUse', 30, bash('touch two')],
      ['postToolUse', 40, bash('touch one')],
    ]);
    expect(states.join(' ')).toBe('working working waiting waiting waiting thinking');
  });

  it("keep one Gemini subagent's approval waiting while another works", () => {
    const call = (tool_name: string, tool_input = {}) => ({ tool_name, tool_input });
    const [shell, read] = [call('run_shell_command', { command: 'make' }), call('read_file')];
    const asks = { notification_type: 'ToolPermission', details: { type: 'exec' } };
    const states = statesAfter(geminiHook, [
      ['BeforeTool', 10, call('invoke_agent')],
      ['BeforeTool', 20, shell],
      ['Notification', 30, asks],
      ['BeforeTool', 40, read],
      ['AfterTool', 50, read],
      ['AfterTool', 60, shell],
    ]);
    expect(states.join(' ')).toBe('working working waiting waiting waiting thinking');
  });
});
