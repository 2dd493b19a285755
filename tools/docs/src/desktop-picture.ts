// The real shell on a real X desktop. The sessions and the terminals' text are scripted.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionChange } from '@open-pets/protocol';
import { DIST, type Sandbox, waitFor } from '@open-pets/testing';
import { Desktop, findElectron } from '@open-pets/testing/desktop';

const SCALE = 2;
const SIZE = { width: 1280 * SCALE, height: 680 * SCALE };

const coloured = (code: number, text: string): string => `\x1b[${code}m${text}\x1b[0m`;
const asked = (text: string): string => coloured(1, `> ${text}`);
const did = (text: string): string => `${coloured(32, '•')} ${text}`;

interface Terminal {
  agent: string;
  project: string;
  pet: string;
  change: SessionChange;
  geometry: string;
  lines: string[];
}

const TERMINALS: Terminal[] = [
  {
    agent: 'codex',
    project: 'storefront',
    pet: 'inky',
    change: { kind: 'tool-start', activity: 'editing' },
    geometry: '56x16+40+40',
    lines: [
      asked('Add a size filter'),
      '',
      did('Read filters.ts'),
      did('Read catalog.ts'),
      did('Editing filters.ts'),
    ],
  },
  {
    agent: 'gemini',
    project: 'handbook',
    pet: 'lottie',
    change: { kind: 'done' },
    geometry: '56x16+40+700',
    lines: [
      asked('Mend the dead links'),
      '',
      did('Checked 214 links'),
      did('Mended 6'),
      '',
      'All links work.',
    ],
  },
  {
    agent: 'claude',
    project: 'checkout-api',
    pet: 'bolt',
    change: { kind: 'wait', need: 'approval' },
    geometry: '52x25+1000+200',
    lines: [
      asked('Store refunds in their own table'),
      '',
      did('Read schema.sql'),
      did('Wrote 0042_refunds.sql'),
      '',
      coloured(33, 'Run npm run migrate?'),
      '  1. Yes',
      '  2. No',
    ],
  },
];

const WINDOW_THEME = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><name>Onyx</name><titleLayout>LC</titleLayout><keepBorder>no</keepBorder></theme>
</openbox_config>`;

const XTERM_LOOK = [
  '-fa',
  'DejaVu Sans Mono',
  '-fs',
  '10',
  '-bg',
  '#1d1b24',
  '-fg',
  '#e4e1ec',
  '-b',
  '20',
];

async function stage(desktop: Desktop): Promise<void> {
  const { sandbox } = desktop;
  const host = await sandbox.startHost();
  await host.call('settings.update', { welcomed: true, notificationsEnabled: false });
  // Reduced motion holds each pet in its most telling frame.
  sandbox.spawn(findElectron().binary, [join(DIST, 'desktop'), '--force-prefers-reduced-motion']);

  const pids: number[] = [];
  for (const { project, geometry, lines } of TERMINALS) {
    sandbox.write(`${project}.txt`, `${lines.join('\n')}\n`);
    const script = `cat ~/${project}.txt; exec sleep 600`;
    const { pid } = await desktop.openTerminal(
      script,
      ...XTERM_LOOK,
      '-T',
      project,
      '-geometry',
      geometry,
    );
    pids.push(pid);
  }

  // Only now, since a turn that ends in the terminal with the focus counts as seen.
  for (const [index, { agent, project, pet, change }] of TERMINALS.entries()) {
    for (const event of [{ kind: 'prompt' }, change]) {
      await host.call('session.event', {
        agent,
        project,
        pet,
        pid: pids[index],
        session: project,
        at: Date.now(),
        ...event,
      });
    }
    // The list says for how long each has been in its state, and equal times would look staged.
    await sleep(3000);
  }

  const window = await waitFor(
    'the default pet',
    async () => (await desktop.windows('--name', 'pet: builtin'))[0],
  );
  const { x, y, width, height } = await desktop.bounds(window);
  await desktop.click({ x: x + width / 2, y: y + height - 90 * SCALE });
  await sleep(2000);
}

/** Returns the path of the picture, which is in the sandbox. */
export async function photographDesktop(sandbox: Sandbox): Promise<string> {
  const desktop = new Desktop(sandbox);
  sandbox.write('.config/openbox/rc.xml', WINDOW_THEME);
  try {
    await desktop.start({ ...SIZE, scale: SCALE, wallpaper: '#6f6aa8' });
    await stage(desktop);
    return await desktop.screenshot();
  } finally {
    await desktop.stop();
  }
}
