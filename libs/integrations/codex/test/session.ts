import type { SessionScript } from '@open-pets/testing/session-script';

const event = (type: string, more?: object): object => ({
  type: 'event_msg',
  payload: { type, ...more },
});

const moments: SessionScript['moments'] = {
  async start(agent) {
    agent.sandbox.write(agent.lockFile, '');
    agent.append(
      { type: 'session_meta', payload: { originator: 'codex-tui' } },
      event('task_started'),
    );
    await agent.hook('SessionStart');
  },
  async prompt(agent, text) {
    agent.append(event('task_started'), event('user_message', { message: text }));
    await agent.hook('UserPromptSubmit', { prompt: text });
  },
  async tool(agent, text) {
    const call = {
      name: 'exec_command',
      call_id: 'call',
      arguments: JSON.stringify({ cmd: 'npm test', text }),
    };
    agent.append({ type: 'response_item', payload: { type: 'function_call', ...call } });
    await agent.hook('PreToolUse', {
      tool_name: 'Bash',
      tool_use_id: 'call',
      tool_input: { command: 'npm test' },
    });
  },
  ask: (agent, text) =>
    agent.hook('PermissionRequest', {
      tool_name: 'Bash',
      tool_input: { command: 'npm test', description: text },
    }),
  async toolEnd(agent, output) {
    await agent.hook('PostToolUse', { tool_use_id: 'call' });
    agent.append({
      type: 'response_item',
      payload: { type: 'function_call_output', output, call_id: 'call' },
    });
  },
  async done(agent, text) {
    await agent.hook('Stop');
    agent.append(event('task_complete', { last_agent_message: text }));
  },
  async end(agent) {
    await agent.hook('SessionEnd');
    await agent.sandbox.run('rm', [agent.sandbox.path(agent.lockFile)]);
  },
};

export const script: SessionScript = {
  file: (session) => `.codex/sessions/2027/01/02/rollout-${session}.jsonl`,
  moments,
};
