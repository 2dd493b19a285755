import { mappingOf, runHook } from '@open-pets/client/hook';
import { table } from './mapping.ts';

runHook({ agent: 'kimi', map: mappingOf(table) });
