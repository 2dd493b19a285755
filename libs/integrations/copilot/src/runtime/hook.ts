import { followerOf } from '@open-pets/client/follower';
import { runHook } from '@open-pets/client/hook';
import { copilotFollower } from './follower.ts';
import { copilotHook } from './mapping.ts';

runHook({ ...copilotHook, follower: followerOf(copilotFollower) });
