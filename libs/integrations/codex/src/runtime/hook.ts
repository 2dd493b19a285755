import { runHook } from '@open-pets/client/hook';
import { codexHook } from './mapping.ts';

runHook(codexHook);
