// Loaded into the host by the soak. On SIGUSR2 it prints what the process holds.
const { createHook } = process.getBuiltinModule('node:async_hooks');
const { readdirSync } = process.getBuiltinModule('node:fs');

// Node's own list of active resources leaves out timers that do not hold the process open.
const timers = new Set();
createHook({
  init: (id, type) => type === 'Timeout' && timers.add(id),
  destroy: (id) => timers.delete(id),
}).enable();

process.on('SIGUSR2', () => {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const sample = {
    heapMb: (heapUsed + external) / 2 ** 20,
    residentMb: rss / 2 ** 20,
    handles: readdirSync('/dev/fd').length,
    timers: timers.size,
  };
  process.stdout.write(`sample ${JSON.stringify(sample)}\n`);
});
