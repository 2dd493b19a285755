import { powerMonitor, screen } from 'electron';
import { followCompositor } from './compositor.ts';
import type { Pets } from './pets.ts';
import type { XServer } from './x-server.ts';

/** Pauses the pets while the machine sleeps or is locked, and places them anew if displays change. */
export async function followTheMachine(pets: Pets, server: XServer | undefined): Promise<void> {
  const away = { suspended: false, locked: false };
  const set = (changes: Partial<typeof away>) => (): void => {
    Object.assign(away, changes);
    pets.setPresence({ paused: away.suspended || away.locked });
  };
  powerMonitor.on('suspend', set({ suspended: true }));
  powerMonitor.on('resume', set({ suspended: false }));
  powerMonitor.on('lock-screen', set({ locked: true }));
  powerMonitor.on('unlock-screen', set({ locked: false }));

  screen.on('display-added', () => pets.arrange());
  screen.on('display-removed', () => pets.arrange());
  screen.on('display-metrics-changed', () => pets.arrange());

  if (!server) return;
  await followCompositor(server, (isRunning) => pets.setCompositor(isRunning)).catch(console.error);
}
