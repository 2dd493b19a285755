// Runs at each hook of the agent, with what the agent sent on standard input.

/** @type {import('@open-pets/integration-sdk').Mapping} */
module.exports = (payload, { classifyTool }) => {
  const about = { session: payload.session_id, folder: payload.cwd };
  switch (payload.event) {
    case 'start':
      return { ...about, kind: 'start' };
    case 'prompt':
      return { ...about, kind: 'prompt' };
    case 'tool':
      return {
        ...about,
        kind: 'tool-start',
        activity: classifyTool(payload.tool, payload.command),
      };
    case 'tool-end':
      return { ...about, kind: 'tool-end' };
    case 'approval':
      return { ...about, kind: 'wait', need: 'approval' };
    case 'stop':
      return { ...about, kind: 'done' };
    case 'error':
      return { ...about, kind: 'failed' };
    case 'exit':
      return { ...about, kind: 'end' };
  }
};
