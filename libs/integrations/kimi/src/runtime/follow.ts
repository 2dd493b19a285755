import { runFollower } from '@open-pets/client/follower';
import { kimiFollower } from './follower.ts';

runFollower(kimiFollower);
