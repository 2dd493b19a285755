import {
  type Context,
  type Finding,
  type Integration,
  type PartContext,
  type Setup,
  agentFolder,
  definePluginAgent,
  joinOn,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';

/** Our extension as an item of `disabledExtensions`, the only place where this id is used. */
const TURNED_OFF = /^[^#\n]*extension-module:openpets(?![\w-])/m;

function configFolder({ machine }: Context): string {
  const { PI_CONFIG_DIR, PI_PROFILE, OMP_PROFILE: profile = PI_PROFILE } = machine.env;
  const root = PI_CONFIG_DIR || '.omp';
  return profile && profile !== 'default'
    ? joinOn(machine, machine.home, root, 'profiles', profile, 'agent')
    : agentFolder(machine, 'PI_CODING_AGENT_DIR', root, 'agent');
}

function warnIfTurnedOff({ machine, folder, files }: PartContext): Setup<Finding[]> {
  const path = joinOn(machine, folder, 'config.yml');
  const warning: Finding = {
    level: 'warning',
    message: `Our extension is listed under disabledExtensions in ${path}.`,
    remedy: 'Turn it on with /extensions in oh-my-pi.',
  };
  return files.readText({ path }).pipe(
    Effect.map((text = '') => (TURNED_OFF.test(text) ? [warning] : [])),
    // A fault in a file that holds nothing of ours is not ours to report.
    Effect.orElseSucceed(() => []),
  );
}

export const omp: Integration = definePluginAgent({
  id: 'omp',
  name: 'oh-my-pi',
  summary: 'Shows each session live, with its approvals and questions, and adds /openpets.',
  program: { name: 'omp', package: '@oh-my-pi/pi-coding-agent' },
  folder: configFolder,
  loader: ({ machine, folder }) => ({
    path: joinOn(machine, folder, 'extensions', 'openpets.js'),
    idle: '() => {}',
  }),
  doctor: warnIfTurnedOff,
  afterConnecting: 'Restart oh-my-pi to load the extension.',
  runtime: {
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: "Other extensions' dialogs do not count as waiting.",
    tested: '18.2.3',
  },
});
