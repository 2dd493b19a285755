import type { Agent, Terminal } from '@open-pets/agents';

/** Starts Codex and trusts the new hooks in its review dialog, as their user would. */
export async function trustHooks(agent: Agent): Promise<Terminal> {
  const terminal = await agent.interactive(/Hooks need review/);
  await terminal.answer('› 1. Review hooks', 'Down');
  await terminal.shows(/› 2\. Trust all/);
  await terminal.pressUntil('Enter', (screen) => screen.includes('for shortcuts'));
  return terminal;
}
