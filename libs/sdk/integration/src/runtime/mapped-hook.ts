// The hook of every third-party integration: the shared runner around the mapping that lies beside it.
import { classifyTool } from '@open-pets/agent-events';
import { flagValue, mappingOf, runHook } from '@open-pets/client/hook';
import { type Mapping, type MappingTable, mappingFile } from './mapping.ts';

const agent = flagValue(process.argv, '--agent') ?? '';

runHook({
  agent,
  map(payload, context) {
    const mapping = module.require(`./${mappingFile(agent)}`) as Mapping | MappingTable;
    const map = typeof mapping === 'function' ? mapping : mappingOf(mapping);
    return map(payload, { ...context, classifyTool });
  },
});
