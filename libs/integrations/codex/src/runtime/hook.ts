import { followerOf } from '@open-pets/client/follower';
import { runHook } from '@open-pets/client/hook';
import { codexFollowerHooks } from './follower.ts';
import { codexHook } from './mapping.ts';

runHook({ ...codexHook, follower: followerOf(codexFollowerHooks) });
