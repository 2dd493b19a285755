import type { SessionScript } from '@open-pets/testing/session-script';

const TOOL = { tool_name: 'run_shell_command', tool_input: { command: 'npm test' } };
const reply = (status: string, result: string): object => ({
  type: 'gemini',
  id: 'reply',
  toolCalls: [{ result, id: 'call', name: TOOL.tool_name, args: TOOL.tool_input, status }],
});

const moments: SessionScript['moments'] = {
  async start(agent) {
    agent.append({ sessionId: agent.session, kind: 'main' });
    await agent.hook('SessionStart');
  },
  async prompt(agent, text) {
    await agent.hook('BeforeAgent', { prompt: text });
    agent.append({ type: 'user', content: [{ text }] });
  },
  async tool(agent, text) {
    agent.append(reply('scheduled', text));
    await agent.hook('BeforeTool', TOOL);
  },
  ask: (agent, command) =>
    agent.hook('Notification', {
      notification_type: 'ToolPermission',
      details: { type: 'exec', command },
    }),
  async toolEnd(agent, text) {
    await agent.hook('AfterTool', TOOL);
    agent.append(reply('success', text));
  },
  async done(agent, text) {
    agent.append({ type: 'gemini', id: 'answer', content: text });
    await agent.hook('AfterAgent', { prompt_response: text });
  },
  end: (agent) => agent.hook('SessionEnd'),
};

export const script: SessionScript = {
  file: (session) => `.gemini/tmp/shop/chats/session-${session.slice(0, 8)}.jsonl`,
  moments,
};
