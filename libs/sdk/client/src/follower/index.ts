// The hook's side of a follower: it stands down for one that is at work, and starts one where none is.
import { appendFileSync } from 'node:fs';
import type { SessionEvent } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { startOwnBundle } from '../detached.ts';
import type { HookFollower } from '../hook-runner.ts';
import type { HookContext, Payload } from '../payload.ts';
import { Claim } from './claims.ts';
import { Follower, type Launch } from './follower.ts';
import type { FollowerHooks, FollowerMapping } from './mapping.ts';

export * from './mapping.ts';
export { sessionFolder } from './session-folder.ts';

/** Makes a hook's bundle run the follower that the build has put in it. */
export const FOLLOW_FLAG = '--follow';

/** It holds paths, which a command line would show to every user. */
const LAUNCH_VARIABLE = 'OPENPETS_FOLLOW';

/** Gives a hook a follower. Its program is in the hook's own bundle, and calls `runFollower`. */
export function followerOf<Facts>(mapping: FollowerHooks<Facts>): HookFollower {
  function takes(event: SessionEvent, payload: Payload, context: HookContext): boolean {
    const agentPid = event.pid ?? mapping.hookParent?.(context);
    if (!agentPid) return false;
    const claim = Claim.of(event, agentPid, thisMachine(context.env));
    const note = mapping.noteOf(payload, context);

    function leaveNote(): void {
      if (!mapping.notedHooks.includes(note.hook)) return;
      appendFileSync(claim.notesPath, `${JSON.stringify(note)}\n`, { mode: 0o600 });
    }

    const status = claim.status();
    if (status === 'followed' || status === 'left-to-hooks') {
      leaveNote();
      return status === 'followed';
    }
    if (status === 'abandoned') {
      // Hooks finish the turn that a follower died in, in case it was that turn that killed it.
      if (event.actor || !['start', 'prompt', 'end'].includes(event.kind)) return false;
      claim.remove();
    }

    const start = event.kind !== 'end' && !event.actor && mapping.start(event, payload, context);
    if (event.pid === undefined && !event.actor) {
      if (start || event.kind === 'end') claim.unmarkUnfollowed();
      else claim.markUnfollowed();
    }
    if (!start) return false;
    if (!claim.take(mapping)) {
      leaveNote();
      return true;
    }
    const launch = { ...start, claim: claim.base, event, note, agentPid, claimedAt: Date.now() };
    const env = { ...context.env, [LAUNCH_VARIABLE]: JSON.stringify(launch) };
    const pid = startOwnBundle(FOLLOW_FLAG, thisMachine(env));
    if (pid) claim.assign(pid, mapping);
    // This one event still goes the usual way, in case the follower does not come up.
    return false;
  }

  return { takes };
}

export function runFollower<Facts>(mapping: FollowerMapping<Facts>): void {
  const launch = JSON.parse(process.env[LAUNCH_VARIABLE] ?? '') as Launch<Facts>;
  new Follower(mapping, launch, __filename).start();
}
