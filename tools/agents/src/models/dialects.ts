import type { Reply } from './script.ts';

/** The data of one server-sent event. A `type` also names the event. */
export type StreamEvent = { type?: string; [field: string]: unknown } | '[DONE]';

/** Writes a reply as one API streams it. `id` is new for each reply. */
type Dialect = (reply: Reply, id: string) => StreamEvent[];

const anthropicMessages: Dialect = (reply, id) => {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock', usage };
  const [block, delta, reason] =
    'say' in reply
      ? [{ type: 'text', text: '' }, { type: 'text_delta', text: reply.say }, 'end_turn']
      : [
          { type: 'tool_use', id: `toolu_${id}`, name: reply.call.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(reply.call.input) },
          'tool_use',
        ];
  return [
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: reason }, usage },
    { type: 'message_stop' },
  ];
};

const chatCompletions: Dialect = (reply, id) => {
  const chunk = { id: `chat_${id}`, object: 'chat.completion.chunk', created: 0, model: 'mock' };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const toolCall = (name: string, input: unknown): object => ({
    index: 0,
    id: `call_${id}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  });
  const [delta, reason] =
    'say' in reply
      ? [{ content: reply.say }, 'stop']
      : [{ tool_calls: [toolCall(reply.call.name, reply.call.input)] }, 'tool_calls'];
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: reason }], usage },
    '[DONE]',
  ];
};

function responseItem(reply: Reply, id: string): object {
  if ('say' in reply) {
    const content = [{ type: 'output_text', text: reply.say }];
    return { type: 'message', id: `msg_${id}`, role: 'assistant', content };
  }
  const { input, ...tool } = reply.call;
  const call = { ...tool, call_id: `call_${id}` };
  return typeof input === 'string'
    ? { type: 'custom_tool_call', ...call, input }
    : { type: 'function_call', ...call, arguments: JSON.stringify(input) };
}

const responses: Dialect = (reply, id) => {
  const response = { id: `resp_${id}` };
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  return [
    { type: 'response.created', response },
    { type: 'response.output_item.done', item: responseItem(reply, id) },
    { type: 'response.completed', response: { ...response, usage } },
  ];
};

const gemini: Dialect = (reply) => {
  const part =
    'say' in reply
      ? { text: reply.say }
      : { functionCall: { name: reply.call.name, args: reply.call.input } };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
};

const BY_PATH_ENDING = {
  '/messages': anthropicMessages,
  '/chat/completions': chatCompletions,
  '/responses': responses,
  ':streamGenerateContent': gemini,
};

export function dialectAt(path: string): Dialect | undefined {
  return Object.entries(BY_PATH_ENDING).find(([ending]) => path.endsWith(ending))?.[1];
}
