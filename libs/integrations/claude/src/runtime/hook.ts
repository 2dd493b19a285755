import { followerOf } from '@open-pets/client/follower';
import { runHook } from '@open-pets/client/hook';
import { claudeFollower } from './follower.ts';
import { mapClaudeEvent } from './mapping.ts';

runHook({ agent: 'claude', map: mapClaudeEvent, follower: followerOf(claudeFollower) });
