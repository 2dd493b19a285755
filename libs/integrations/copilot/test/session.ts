import { randomUUID } from 'node:crypto';
import type { SessionScript } from '@open-pets/testing/session-script';

const TOOL = { toolName: 'bash', toolArgs: { command: 'npm test' } };

const moments: SessionScript['moments'] = {
  async start(agent) {
    agent.append({ type: 'session.start', data: { version: 1 } });
    await agent.hook('sessionStart');
  },
  async prompt(agent, content) {
    await agent.hook('userPromptSubmitted', { prompt: content });
    agent.append({ type: 'user.message', data: { content } });
  },
  async tool(agent, text) {
    await agent.hook('preToolUse', TOOL);
    const data = { toolCallId: 'call', toolName: 'bash', arguments: { command: 'npm test', text } };
    agent.append({ type: 'tool.execution_start', data });
  },
  async ask(agent, fullCommandText) {
    await agent.hook('notification', { notification_type: 'permission_prompt' });
    const permissionRequest = { toolCallId: 'call', fullCommandText };
    agent.append({
      type: 'permission.requested',
      data: { requestId: randomUUID(), permissionRequest },
    });
  },
  async toolEnd(agent, result) {
    await agent.hook('postToolUse', TOOL);
    agent.append({ type: 'tool.execution_complete', data: { result, toolCallId: 'call' } });
  },
  async done(agent, content) {
    await agent.hook('agentStop');
    agent.append({ type: 'assistant.message', data: { content } }, { type: 'assistant.turn_end' });
  },
  async end(agent) {
    await agent.hook('sessionEnd');
    agent.append({ type: 'session.shutdown' });
  },
};

export const script: SessionScript = {
  file: (session) => `.copilot/session-state/${session}/events.jsonl`,
  origin: ({ session }) => ({ sessionId: session, timestamp: Date.now() }),
  moments,
};
