import { runFollower } from '@open-pets/client/follower';
import { codexFollower } from './follower.ts';

runFollower(codexFollower);
