import { mappingOf, runHook } from '@open-pets/client/hook';
import { cursorTable } from './mapping.ts';

runHook({ agent: 'cursor', map: mappingOf(cursorTable) });
