import { cpus, freemem, networkInterfaces, totalmem } from 'node:os';
import type { SystemInfo } from '@open-pets/plugin-sdk';
import { type Ports, reachOfAddress } from '@open-pets/plugin-sdk/host';
import { VERSION } from '@open-pets/protocol';

/** Over a shorter time the processor's counters hardly move, so the last figure is given again. */
const MIN_SAMPLE_MS = 250;
const PLATFORMS: Record<string, SystemInfo['platform']> = { darwin: 'mac', win32: 'win' };

const timezone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
const percent = (part: number, whole: number): number =>
  whole > 0 ? Math.min(100, Math.max(0, Math.round((100 * part) / whole))) : 0;

/** A link-local address is what an interface gives itself when it has found no network. */
function isOnline(): boolean {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .some(({ internal, address }) => !internal && reachOfAddress(address) !== 'forbidden');
}

function cpuTimes(): { busy: number; all: number } {
  const times = cpus().map(({ times }) => times);
  const busy = times.reduce((sum, { user, nice, sys, irq }) => sum + user + nice + sys + irq, 0);
  return { busy, all: times.reduce((sum, { idle }) => sum + idle, busy) };
}

/** For one plugin. Its first sample covers the time since the computer started. */
export function createSystem(theme: () => SystemInfo['theme']): Ports['system'] {
  let last = { at: -Infinity, busy: 0, all: 0, cpuPercent: 0 };
  return {
    info: () => ({
      platform: PLATFORMS[process.platform] ?? 'linux',
      timezone: timezone(),
      theme: theme(),
      appVersion: VERSION,
      online: isOnline(),
    }),
    metrics() {
      const at = performance.now();
      if (at - last.at >= MIN_SAMPLE_MS) {
        const { busy, all } = cpuTimes();
        last = { at, busy, all, cpuPercent: percent(busy - last.busy, all - last.all) };
      }
      const memUsedPercent = percent(totalmem() - freemem(), totalmem());
      return { cpuPercent: last.cpuPercent, memUsedPercent };
    },
  };
}
