export { type Agent, useAgent } from './kit/agent.ts';
export { HeldTests } from './kit/held-tests.ts';
export { describeAgent, program } from './kit/inventory.ts';
export { type Recorder, record } from './kit/recorder.ts';
export { type Terminal } from './kit/terminal.ts';
export { Gate, type Step, type ToolCall } from './models/script.ts';
export { type AgentId } from './profiles/index.ts';
