// What each agent writes to its files and tells its hooks, at each moment of a session.
import { randomUUID } from 'node:crypto';

import type { Sandbox } from '@open-pets/testing';

export interface Player {
  readonly sandbox: Sandbox;
  readonly session: string;
  readonly lockFile: string;
  hook(event: string, fields?: object): Promise<unknown>;
  append(...records: object[]): void;
  setStatus(status: string, sessionId?: string): void;
}

/** `text` stands for whatever the conversation holds at that moment. */
type Script = (agent: Player, text: string) => Promise<unknown>;
export type Moments = Record<
  'start' | 'prompt' | 'tool' | 'ask' | 'toolEnd' | 'done' | 'end',
  Script
>;

const claudeMessage = (type: string, block: object, more?: object): object => ({
  type,
  message: { content: [block], ...more },
});

const claude: Moments = {
  async start(agent) {
    agent.setStatus('idle');
    await agent.hook('SessionStart');
  },
  async prompt(agent, text) {
    agent.setStatus('busy');
    await agent.hook('UserPromptSubmit', { prompt: text });
    agent.append(claudeMessage('user', { type: 'text', text }));
  },
  async tool(agent, text) {
    const input = { command: 'npm test', description: text };
    await agent.hook('PreToolUse', { tool_name: 'Bash', tool_use_id: 'call', tool_input: input });
    agent.append(claudeMessage('assistant', { type: 'tool_use', id: 'call', name: 'Bash', input }));
  },
  async ask(agent, text) {
    await agent.hook('PermissionRequest', { tool_name: 'Bash', tool_input: { command: text } });
    agent.setStatus('waiting');
  },
  async toolEnd(agent, text) {
    agent.setStatus('busy');
    await agent.hook('PostToolUse', { tool_use_id: 'call' });
    agent.append(
      claudeMessage('user', { type: 'tool_result', content: text, tool_use_id: 'call' }),
    );
  },
  async done(agent, text) {
    agent.append(claudeMessage('assistant', { type: 'text', text }, { stop_reason: 'end_turn' }));
    await agent.hook('Stop');
    agent.setStatus('idle');
  },
  async end(agent) {
    await agent.hook('SessionEnd');
    agent.setStatus('idle', 'the next session');
  },
};

const codexEvent = (type: string, more?: object): object => ({
  type: 'event_msg',
  payload: { type, ...more },
});

const codex: Moments = {
  async start(agent) {
    agent.sandbox.write(agent.lockFile, '');
    agent.append(
      { type: 'session_meta', payload: { originator: 'codex-tui' } },
      codexEvent('task_started'),
    );
    await agent.hook('SessionStart');
  },
  async prompt(agent, text) {
    agent.append(codexEvent('task_started'), codexEvent('user_message', { message: text }));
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
    agent.append(codexEvent('task_complete', { last_agent_message: text }));
  },
  async end(agent) {
    await agent.hook('SessionEnd');
    await agent.sandbox.run('rm', [agent.sandbox.path(agent.lockFile)]);
  },
};

const geminiTool = { tool_name: 'run_shell_command', tool_input: { command: 'npm test' } };
const geminiReply = (status: string, result: string): object => ({
  type: 'gemini',
  id: 'reply',
  toolCalls: [
    { result, id: 'call', name: geminiTool.tool_name, args: geminiTool.tool_input, status },
  ],
});

const gemini: Moments = {
  async start(agent) {
    agent.append({ sessionId: agent.session, kind: 'main' });
    await agent.hook('SessionStart');
  },
  async prompt(agent, text) {
    await agent.hook('BeforeAgent', { prompt: text });
    agent.append({ type: 'user', content: [{ text }] });
  },
  async tool(agent, text) {
    agent.append(geminiReply('scheduled', text));
    await agent.hook('BeforeTool', geminiTool);
  },
  ask: (agent, command) =>
    agent.hook('Notification', {
      notification_type: 'ToolPermission',
      details: { type: 'exec', command },
    }),
  async toolEnd(agent, text) {
    await agent.hook('AfterTool', geminiTool);
    agent.append(geminiReply('success', text));
  },
  async done(agent, text) {
    agent.append({ type: 'gemini', id: 'answer', content: text });
    await agent.hook('AfterAgent', { prompt_response: text });
  },
  end: (agent) => agent.hook('SessionEnd'),
};

const copilotTool = { toolName: 'bash', toolArgs: { command: 'npm test' } };

const copilot: Moments = {
  async start(agent) {
    agent.append({ type: 'session.start', data: { version: 1 } });
    await agent.hook('sessionStart');
  },
  async prompt(agent, content) {
    await agent.hook('userPromptSubmitted', { prompt: content });
    agent.append({ type: 'user.message', data: { content } });
  },
  async tool(agent, text) {
    await agent.hook('preToolUse', copilotTool);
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
    await agent.hook('postToolUse', copilotTool);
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

export const SCRIPTS = { claude, codex, gemini, copilot };
