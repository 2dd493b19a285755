import { defineCommand } from '../define-command.ts';

export default defineCommand('link', (command) => command);
