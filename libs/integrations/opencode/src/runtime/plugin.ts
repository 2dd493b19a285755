import { createPlugin } from '@open-pets/opencode-runtime';

export default createPlugin('opencode');
