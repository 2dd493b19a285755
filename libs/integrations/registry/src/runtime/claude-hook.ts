// Other programs run Claude Code's hooks too, so this bundle is put together here, above them all.
import { claudeFollower } from '@open-pets/claude/follower';
import { claudeTable, projectHookReports } from '@open-pets/claude/mapping';
import { followerOf } from '@open-pets/client/follower';
import { lentTo, runHook } from '@open-pets/client/hook';
import { copilotAsBorrower } from '@open-pets/copilot/mapping';
import { cursorAsBorrower } from '@open-pets/cursor/mapping';

const map = lentTo([cursorAsBorrower, copilotAsBorrower], claudeTable);

runHook({
  agent: 'claude',
  map: (payload, context) =>
    projectHookReports(payload, context) ? undefined : map(payload, context),
  follower: followerOf(claudeFollower),
});
