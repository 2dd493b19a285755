import { runFollower } from '@open-pets/client/follower';
import { copilotFollower } from '@open-pets/copilot/follower';

runFollower(copilotFollower);
