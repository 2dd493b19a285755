import type { Reply, ToolCall } from './script.ts';

/** The data of one server-sent event. A `type` also names the event. */
export type StreamEvent = { type?: string; [field: string]: unknown } | '[DONE]';

/** Writes a reply as one API streams it. `id` is new for each reply. */
type Dialect = (reply: Reply, id: string) => StreamEvent[];

function callsIn(reply: Reply, id: string): (ToolCall & { id: string })[] {
  const calls = 'call' in reply ? [reply.call].flat() : [];
  return calls.map((call, index) => ({ ...call, id: `call_${id}_${index}` }));
}

const anthropicMessages: Dialect = (reply, id) => {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock', usage };
  const blocks =
    'say' in reply
      ? [{ start: { type: 'text', text: '' }, delta: { type: 'text_delta', text: reply.say } }]
      : callsIn(reply, id).map((call) => ({
          start: { type: 'tool_use', id: call.id, name: call.name, input: {} },
          delta: { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        }));
  const reason = 'say' in reply ? 'end_turn' : 'tool_use';
  return [
    { type: 'message_start', message: { ...message, content: [] } },
    ...blocks.flatMap(({ start, delta }, index) => [
      { type: 'content_block_start', index, content_block: start },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: reason }, usage },
    { type: 'message_stop' },
  ];
};

const chatCompletions: Dialect = (reply, id) => {
  const chunk = { id: `chat_${id}`, object: 'chat.completion.chunk', created: 0, model: 'mock' };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const calls = callsIn(reply, id).map((call, index) => ({
    index,
    id: call.id,
    type: 'function',
    function: { name: call.name, arguments: JSON.stringify(call.input) },
  }));
  const [delta, reason] =
    'say' in reply
      ? [{ content: reply.say }, 'stop']
      : [{ content: reply.preface, tool_calls: calls }, 'tool_calls'];
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: reason }], usage },
    '[DONE]',
  ];
};

function responseItems(reply: Reply, replyId: string): object[] {
  if ('say' in reply) {
    const content = [{ type: 'output_text', text: reply.say }];
    return [{ type: 'message', id: `msg_${replyId}`, role: 'assistant', content }];
  }
  return callsIn(reply, replyId).map(({ id, input, ...tool }) =>
    typeof input === 'string'
      ? { type: 'custom_tool_call', call_id: id, ...tool, input }
      : { type: 'function_call', call_id: id, ...tool, arguments: JSON.stringify(input) },
  );
}

const responses: Dialect = (reply, id) => {
  const response = { id: `resp_${id}` };
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  return [
    { type: 'response.created', response },
    ...responseItems(reply, id).map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { ...response, usage } },
  ];
};

const gemini: Dialect = (reply, id) => {
  const parts =
    'say' in reply
      ? [{ text: reply.say }]
      : [
          ...(reply.preface ? [{ text: reply.preface }] : []),
          ...callsIn(reply, id).map(({ name, input }) => ({ functionCall: { name, args: input } })),
        ];
  return [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }];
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
