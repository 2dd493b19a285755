/** How long anything that an agent does may take. Only a failing test waits it out. */
export const WAIT_LIMIT_MS = 120_000;
