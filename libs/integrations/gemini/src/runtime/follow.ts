import { runFollower } from '@open-pets/client/follower';
import { geminiFollower } from './follower.ts';

runFollower(geminiFollower);
