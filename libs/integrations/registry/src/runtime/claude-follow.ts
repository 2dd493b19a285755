import { runFollower } from '@open-pets/client/follower';
import { claudeFollower } from '@open-pets/claude/follower';

runFollower(claudeFollower);
