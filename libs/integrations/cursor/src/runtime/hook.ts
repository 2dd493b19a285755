import { cursorReport } from '@open-pets/client/cursor';
import { runHook } from '@open-pets/client/hook';

runHook({ agent: 'cursor', map: cursorReport });
