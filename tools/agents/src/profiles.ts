// Gathers what each integration in the registry declares in its own `test/profile.ts`.
import type { Profile, Program } from '@open-pets/testing/agent-profile';
import { declaredIn } from './declarations.ts';

/** The id of a program that can take a turn against the mock model. */
export type AgentId = string;

interface Declaration {
  id: string;
  program: Program;
  /** Further releases that the same profile drives, by an id of their own. */
  otherVersions?: Record<string, Program>;
  profile?: Profile;
}

export const DECLARATIONS: readonly Declaration[] = await declaredIn<Declaration>('profile.ts');

export const AGENT_PROGRAMS: Record<string, Program> = Object.fromEntries(
  DECLARATIONS.flatMap(({ id, program, otherVersions }) =>
    Object.entries({ [id]: program, ...otherVersions }),
  ),
);

export function profileOf(agent: AgentId): Profile {
  const { profile } =
    DECLARATIONS.find(({ id, otherVersions }) => id === agent || otherVersions?.[agent]) ?? {};
  if (!profile) throw new Error(`No test/profile.ts says how to drive ${agent}.`);
  return profile;
}
