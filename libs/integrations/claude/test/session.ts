import type { SessionScript } from '@open-pets/testing/session-script';

const message = (type: string, block: object, more?: object): object => ({
  type,
  message: { content: [block], ...more },
});

const moments: SessionScript['moments'] = {
  async start(agent) {
    agent.setStatus('idle');
    await agent.hook('SessionStart');
  },
  async prompt(agent, text) {
    agent.setStatus('busy');
    await agent.hook('UserPromptSubmit', { prompt: text });
    agent.append(message('user', { type: 'text', text }));
  },
  async tool(agent, text) {
    const input = { command: 'npm test', description: text };
    await agent.hook('PreToolUse', { tool_name: 'Bash', tool_use_id: 'call', tool_input: input });
    agent.append(message('assistant', { type: 'tool_use', id: 'call', name: 'Bash', input }));
  },
  async ask(agent, text) {
    await agent.hook('PermissionRequest', { tool_name: 'Bash', tool_input: { command: text } });
    agent.setStatus('waiting');
  },
  async toolEnd(agent, text) {
    agent.setStatus('busy');
    await agent.hook('PostToolUse', { tool_use_id: 'call' });
    agent.append(message('user', { type: 'tool_result', content: text, tool_use_id: 'call' }));
  },
  async done(agent, text) {
    agent.append(message('assistant', { type: 'text', text }, { stop_reason: 'end_turn' }));
    await agent.hook('Stop');
    agent.setStatus('idle');
  },
  async end(agent) {
    await agent.hook('SessionEnd');
    agent.setStatus('idle', 'the next session');
  },
};

export const script: SessionScript = {
  file: (session) => `.claude/projects/shop/${session}.jsonl`,
  moments,
};
