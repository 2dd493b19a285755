import { followerOf } from '@open-pets/client/follower';
import { mappingOf, runHook } from '@open-pets/client/hook';
import { kimiFollowerHooks } from './follower.ts';
import { kimiTable } from './mapping.ts';

runHook({ agent: 'kimi', map: mappingOf(kimiTable), follower: followerOf(kimiFollowerHooks) });
