import { runFollower } from '@open-pets/client/follower';
import { qwenFollower } from './follower.ts';

runFollower(qwenFollower);
