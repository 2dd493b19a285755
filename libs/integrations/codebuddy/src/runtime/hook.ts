import { mappingOf, runHook } from '@open-pets/client/hook';
import { codebuddyTable } from './mapping.ts';

runHook({ agent: 'codebuddy', map: mappingOf(codebuddyTable) });
