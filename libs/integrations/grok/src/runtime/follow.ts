import { runFollower } from '@open-pets/client/follower';
import { grokFollower } from './follower.ts';

runFollower(grokFollower);
