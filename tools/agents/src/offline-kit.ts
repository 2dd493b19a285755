// What it takes to start a process in which real agents may run.
export { installAll } from './install/install.ts';
export { offline } from './offline.ts';
export { INVENTORY_VARIABLE } from './programs.ts';
