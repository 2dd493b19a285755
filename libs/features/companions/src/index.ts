export { PluginLibrary } from './library.ts';
export { rowOf } from './rows.ts';
