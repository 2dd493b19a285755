import { followerOf } from '@open-pets/client/follower';
import { runHook } from '@open-pets/client/hook';
import { geminiFollowerHooks } from './follower.ts';
import { geminiHook } from './mapping.ts';

runHook({ ...geminiHook, follower: followerOf(geminiFollowerHooks) });
