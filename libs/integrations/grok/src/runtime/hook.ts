import { followerOf } from '@open-pets/client/follower';
import { mappingOf, runHook } from '@open-pets/client/hook';
import { grokFollowerHooks } from './follower.ts';
import { grokTable } from './mapping.ts';

runHook({ agent: 'grok', map: mappingOf(grokTable), follower: followerOf(grokFollowerHooks) });
