// Other programs run Claude Code's hooks too, so this bundle is put together here, above them all.
import { claudeFollowerHooks } from '@open-pets/claude/follower';
import { claudeTable, projectHookReports } from '@open-pets/claude/mapping';
import { followerOf } from '@open-pets/client/follower';
import { lentTo, runHook } from '@open-pets/client/hook';
import { copilotAsBorrower } from '@open-pets/copilot/mapping';
import { cursorAsBorrower } from '@open-pets/cursor/mapping';
import { grokAsBorrower } from '@open-pets/grok/mapping';
import { vsCodeAsBorrower } from '@open-pets/mcp-clients/vscode';
import { devin } from './guests.ts';

/** The first that recognises the call takes it, so those with the surest signs come first. */
const borrowers = [cursorAsBorrower, grokAsBorrower, copilotAsBorrower, devin, vsCodeAsBorrower];
const map = lentTo(borrowers, claudeTable);

runHook({
  agent: 'claude',
  map: (payload, context) =>
    projectHookReports(payload, context) ? undefined : map(payload, context),
  follower: followerOf(claudeFollowerHooks),
});
