// Runs at each hook of the agent, with what the agent sent on standard input.

/** @type {import('@open-pets/integration-sdk').MappingTable} */
module.exports = {
  eventOf: (payload) => payload.event,
  fields: (payload) => ({ session: payload.session_id, folder: payload.cwd }),
  events: {
    start: { kind: 'start' },
    prompt: { kind: 'prompt' },
    tool: ({ tool, command }, { classifyTool }) => ({
      kind: 'tool-start',
      activity: classifyTool(tool, command),
    }),
    'tool-end': { kind: 'tool-end' },
    approval: { kind: 'wait', need: 'approval' },
    stop: { kind: 'done' },
    error: { kind: 'failed' },
    exit: { kind: 'end' },
  },
};
