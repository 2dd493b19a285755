import { mappingOf, runHook } from '@open-pets/client/hook';
import { droidTable } from './mapping.ts';

runHook({ agent: 'droid', map: mappingOf(droidTable) });
