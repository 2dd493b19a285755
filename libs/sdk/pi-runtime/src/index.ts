export type { PiApi, PiContext } from './api.ts';
export { registerCommand } from './command.ts';
export { SessionWatcher } from './watcher.ts';
