import { type Plugin, createPlugin } from '@open-pets/opencode-runtime';

export const create = (options: { pet?: string }): Plugin => createPlugin('kilo', options);
