// The hook of every third-party integration: the shared runner around the mapping that lies beside it.
import { classifyTool } from '@open-pets/agent-events';
import { flagValue, runHook } from '@open-pets/client/hook';
import { type Mapping, mappingFile } from './mapping.ts';

const agent = flagValue(process.argv, '--agent') ?? '';

runHook({
  agent,
  map(payload, context) {
    const mapping = module.require(`./${mappingFile(agent)}`) as Mapping;
    return mapping(payload, { ...context, classifyTool });
  },
});
