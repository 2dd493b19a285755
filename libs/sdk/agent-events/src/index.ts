export { callId } from './call-ids.ts';
export { type CooldownKey, type CooldownLog, coolingDown } from './cooldowns.ts';
export { UNPRINTABLE, cleanLabel, projectName } from './labels.ts';
export { SPEECH_POOLS, SPEECH_POOLS_BY_LANGUAGE, pickHookSpeech } from './pools.ts';
export {
  MAX_SPEECH_LENGTH,
  type SpeechCheck,
  type SpeechFault,
  checkSpeech,
  validateHookSpeech,
} from './speech.ts';
export { isTestCommand } from './test-commands.ts';
export { classifyTool, commandInArguments, isOwnTool, isShellTool } from './tools.ts';
