// VS Code runs Copilot CLI's hooks too, so this bundle is put together here, above both.
import { followerOf } from '@open-pets/client/follower';
import { lentTo, runHook } from '@open-pets/client/hook';
import { copilotFollowerHooks } from '@open-pets/copilot/follower';
import { copilotHook, copilotTable } from '@open-pets/copilot/mapping';
import { vsCodeAsBorrower } from '@open-pets/mcp-clients/vscode';

// This hook is the one that VS Code prefers, so it stands down for none.
const map = lentTo([{ ...vsCodeAsBorrower, preferredFile: undefined }], copilotTable);

runHook({ ...copilotHook, map, follower: followerOf(copilotFollowerHooks) });
