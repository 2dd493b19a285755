import { mappingOf, runHook } from '@open-pets/client/hook';
import { table } from './mapping.ts';

runHook({ agent: 'cline', map: mappingOf(table) });
