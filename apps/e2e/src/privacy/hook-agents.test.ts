import {
  HOOK_AGENTS,
  installHooks,
  sampleInput,
  sampleOf,
} from '@open-pets/agents/installed-hooks';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { recording } from '../replay/replay.ts';
import { MARKER, filesWithMarker, plantMarker, tapSocket } from './marker.ts';

const KEPT = [
  'hook_event_name',
  'notification_type',
  'errorContext',
  'session_id',
  'sessionId',
  'parentAgentId',
];

const SUBAGENT_RECORDING = {
  codex: 'sub-agent-and-exit',
  gemini: 'sub-agent',
  copilot: 'sub-agent',
};

it.each(HOOK_AGENTS)('the hook of $id sends a test run without its text', async ({ id }) => {
  const sandbox = useSandbox();
  const command = (await installHooks(sandbox, id))[sampleOf(id).event];
  const host = await sandbox.startHost();
  const { env, requests } = await tapSocket(sandbox, host);
  await sandbox.run('sh', ['-c', command], { input: sampleInput(id, 'one', MARKER), env });
  await expect.poll(() => requests.join('')).toContain('"testing"');
  await host.stop();
  expect(requests.join('')).not.toContain(MARKER);
  expect(filesWithMarker(sandbox)).toEqual([]);
});

describe.each(Object.keys(SUBAGENT_RECORDING))('the recorded sessions of %s', (agent) => {
  const linesOf = (name: string) =>
    recording<{ hook: string; payload: object }>(`${agent}/${name}`);

  it('lets no text of a payload reach the socket or the disk', async () => {
    const sandbox = useSandbox();
    const commands = await installHooks(sandbox, agent);
    const host = await sandbox.startHost();
    const { env, requests } = await tapSocket(sandbox, host);

    const marked = (name: string, kept = KEPT) =>
      linesOf(name).map(({ hook, payload }) => ({ hook, payload: plantMarker(payload, kept) }));
    const lines = [
      ...marked('permission-approved'),
      ...marked('api-error'),
      ...marked(SUBAGENT_RECORDING[agent]),
      // With the tools' names intact, the hook goes on to look at their input.
      ...marked('edit-and-test', [...KEPT, 'tool_name', 'toolName']),
    ];
    for (const { hook, payload } of lines.filter((line) => line.hook in commands)) {
      const input = JSON.stringify(payload);
      const result = await sandbox.run('sh', ['-c', commands[hook]], { input, env });
      expect(result).toMatchObject({ code: 0, stdout: '', stderr: '' });
    }
    await host.stop();

    for (const word of ['"wait"', '"editing"', '"testing"', '"done"', '"project":"project"']) {
      expect(requests.join('')).toContain(word);
    }
    expect(requests.join('')).not.toContain(MARKER);
    expect(filesWithMarker(sandbox)).toEqual([]);
  });
});
