import {
  CARRIES_ON,
  type Profile,
  type Program,
  piProvider,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Pi',
  command: 'pi',
  source: { kind: 'npm' },
  needs: ['node24'],
};

export const otherVersions: Record<string, Program> = {
  'pi-legacy': { title: 'Pi on Node 20', command: 'pi', source: { kind: 'npm' } },
};

/** Pi asks for no approvals by itself. People add an extension like this one. */
const PI_ASKING = `export default (pi) => {
  pi.on('tool_call', async (_event, { ui }) =>
    (await ui.confirm('Run it?', '')) ? undefined : { block: true, reason: 'Refused' });
};`;

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.pi/agent/models.json', { providers: { mock: piProvider(modelOrigin) } });
    writeJson(sandbox, '.pi/agent/settings.json', {
      defaultProvider: 'mock',
      defaultModel: 'model',
      retry: { maxRetries: 2, baseDelayMs: 50 },
    });
    return { PI_OFFLINE: '1' };
  },
  headless: (prompt) => ['-p', prompt],
  interactive: { args: [], ready: /%\/\d+k/, working: / Working/ },
  shell: (command) => ({ name: 'bash', input: { command } }),
  approvals: {
    prepare: (sandbox) => void sandbox.write('.pi/agent/extensions/asking.js', PI_ASKING),
    dialog: 'Run it?',
  },
  usages: [{ states: CARRIES_ON }],
};
