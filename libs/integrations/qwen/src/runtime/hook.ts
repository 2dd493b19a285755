import { followerOf } from '@open-pets/client/follower';
import { mappingOf, runHook } from '@open-pets/client/hook';
import { qwenFollowerHooks } from './follower.ts';
import { qwenTable } from './mapping.ts';

runHook({ agent: 'qwen', map: mappingOf(qwenTable), follower: followerOf(qwenFollowerHooks) });
