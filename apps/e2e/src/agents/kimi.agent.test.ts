import { createInterface } from 'node:readline';
import { describeAgent, program, record, useAgent } from '@open-pets/agents';
import { waitFor } from '@open-pets/testing';
import { expect, it } from 'vitest';
import { ANSWER, openpets } from './scenarios.ts';

/** Plays an editor, which talks to an agent in the Agent Client Protocol. */
function editorOf({ process: { stdin, stdout } }) {
  const replies = [];
  let lastId = 0;
  createInterface(stdout).on('line', (line) => replies.push(JSON.parse(line)));
  return async (method, params) => {
    const id = ++lastId;
    stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    const isReply = (message) => message.id === id && !message.method;
    const { result, error } = await waitFor(method, () => replies.find(isReply));
    expect(error).toBeUndefined();
    return result;
  };
}

describeAgent('kimi', () => {
  it('raises an alert for a short turn that an editor asked for', async () => {
    const agent = await useAgent('kimi');
    const { model, sandbox } = agent;
    const host = await sandbox.startHost();
    const shown = await record(host);
    await openpets(agent, 'configure', '--agent', 'kimi', '--global', '--yes');
    model.play({ say: ANSWER });

    const ask = editorOf(sandbox.spawn(program('kimi').path, ['acp']));
    await ask('initialize', { protocolVersion: 1, clientCapabilities: {} });
    const { sessionId } = await ask('session/new', { cwd: sandbox.home, mcpServers: [] });
    await ask('session/prompt', { sessionId, prompt: [{ type: 'text', text: 'Hello' }] });
    await shown.reaches('done');
    await expect.poll(() => shown.alerts).toEqual(['done']);
  });
});
