export { LocalRegistry } from './local-registry.ts';
export { stage } from './stage.ts';
