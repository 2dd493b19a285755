import { runHook } from '@open-pets/client/hook';
import { geminiHook } from './mapping.ts';

runHook(geminiHook);
