export { type Agent, useAgent } from './kit/agent.ts';
export { HeldTests } from './kit/held-tests.ts';
export { describeAgent, program } from './kit/inventory.ts';
export { WAIT_LIMIT_MS } from './kit/limits.ts';
export { processesIn, useAgentSandbox } from './kit/processes.ts';
export { type Recorder, record, statesLogged } from './kit/recorder.ts';
export { type Terminal } from './kit/terminal.ts';
export { Gate, type ToolCall } from './models/script.ts';
export { type AgentId } from './profiles/index.ts';
