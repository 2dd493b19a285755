import { runHook } from '@open-pets/client/hook';
import { copilotHook } from './mapping.ts';

runHook(copilotHook);
