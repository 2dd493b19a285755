// Cursor cannot be run here, so these payloads are written from its documentation.
import { rmSync } from 'node:fs';
import type { RunOptions } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';
import { MARKER, filesWithMarker, plantMarker, tapSocket } from '../privacy/marker.ts';

const payloadOf = (event: string, fields: object = {}) => ({
  hook_event_name: event,
  conversation_id: 'chat-1',
  generation_id: 'turn-1',
  model: 'a-model',
  cursor_version: '3.22.12',
  workspace_roots: ['/work/shop'],
  user_email: 'user@example.test',
  transcript_path: '/work/transcript.jsonl',
  ...fields,
});

const turn = (id: string) => ({ generation_id: id });

/** Events in order, each with the state that it leads to. */
const CHAT: [string, object, string][] = [
  ['sessionStart', { session_id: 'chat-1' }, 'idle'],
  ['beforeSubmitPrompt', { prompt: 'Fix it', attachments: [] }, 'busy:thinking'],
  ['afterFileEdit', { file_path: '/work/shop/a.ts', edits: [{ new_string: 'b' }] }, 'busy:editing'],
  ['afterShellExecution', { command: 'npm test', output: 'failed' }, 'busy:testing'],
  ['afterAgentThought', { text: 'Hm' }, 'busy:thinking'],
  ['postToolUseFailure', { tool_name: 'Read', failure_type: 'error' }, 'busy:working'],
  ['stop', { status: 'completed' }, 'done'],
  ['postToolUse', { tool_name: 'Shell', tool_input: { command: 'ls' } }, 'done'],
  ['beforeSubmitPrompt', turn('turn-2'), 'busy:thinking'],
  ['stop', { ...turn('turn-2'), status: 'unheard-of' }, 'busy:thinking'],
  ['stop', { ...turn('turn-2'), status: 'error' }, 'failed'],
  ['beforeSubmitPrompt', turn('turn-3'), 'busy:thinking'],
  ['stop', { ...turn('turn-3'), status: 'aborted' }, 'idle'],
  ['sessionEnd', { session_id: 'chat-1', reason: 'user_close' }, ''],
];

async function useCursor(agents = ['cursor']) {
  const sandbox = useSandbox("Zoë's $home");
  const connect = (agent: string) =>
    sandbox.openpets(['configure', '--agent', agent, '--global', '--yes']);
  for (const agent of agents) expect(await connect(agent)).toMatchObject({ code: 0 });

  const run = async (command: string, payload: object, options?: RunOptions) => {
    const result = await sandbox.run('sh', ['-c', command], {
      input: JSON.stringify(payload),
      ...options,
    });
    expect(result).toMatchObject({ code: 0, stdout: '', stderr: '' });
  };
  const hooksIn = (file: string) => JSON.parse(sandbox.read(file) ?? '').hooks;
  return {
    sandbox,
    connect,
    /** Runs the installed command for the payload's event, as Cursor does. */
    fire: (payload: { hook_event_name: string }, options?: RunOptions) =>
      run(hooksIn('.cursor/hooks.json')[payload.hook_event_name][0].command, payload, options),
    fireClaudes: (payload: object) =>
      run(hooksIn('.claude/settings.json').UserPromptSubmit[0].hooks[0].command, payload),
  };
}

test('the installed hooks take a chat through its true states', async () => {
  const { sandbox, fire } = await useCursor();
  const host = await sandbox.startHost();
  const shown = async () =>
    (await host.sessions())
      .map(({ state, activity }) => [state, activity].filter(Boolean).join(':'))
      .join();
  for (const [event, fields, state] of CHAT) {
    await fire(payloadOf(event, fields));
    await expect.poll(shown, { message: event }).toBe(state);
  }
});

test('no text of a payload reaches the socket or the disk', async () => {
  const { sandbox, fire } = await useCursor();
  const host = await sandbox.startHost();
  const tap = await tapSocket(sandbox, host);
  const kept = ['hook_event_name', 'conversation_id', 'status'];
  for (const [event, fields] of CHAT.slice(0, 8))
    await fire(plantMarker(payloadOf(event, fields), kept), tap);
  await host.stop();
  expect(tap.requests.join()).toContain('"project":"shop"');
  expect(tap.requests.join()).not.toContain(MARKER);
  expect(filesWithMarker(sandbox)).toEqual([]);
});

test("Claude Code's hook reports a Cursor chat as Cursor's, until Cursor has hooks of its own", async () => {
  const { sandbox, connect, fireClaudes } = await useCursor(['claude']);
  const host = await sandbox.startHost();
  await fireClaudes(payloadOf('beforeSubmitPrompt'));
  await expect.poll(() => host.sessions()).toMatchObject([{ id: 'cursor:chat-1', state: 'busy' }]);

  await connect('cursor');
  await fireClaudes(payloadOf('beforeSubmitPrompt', { conversation_id: 'chat-2' }));
  expect(await host.sessions()).toHaveLength(1);
});

test('the hook is silent with the host stopped, and with our data folder deleted', async () => {
  const { sandbox, fire } = await useCursor();
  await fire(payloadOf('stop', { status: 'completed' }));
  rmSync(sandbox.path('.openpets'), { recursive: true });
  await fire(payloadOf('stop', { status: 'completed' }));
});
