import type { Finding, JsonFile, PartContext, Setup } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';

/** Gemini's `/hooks disable` lists a hook by name, and leaves its entry as it is. */
export function turnedOffFindings(
  { files }: PartContext,
  file: JsonFile,
  hookName: string,
): Setup<Finding[]> {
  const turnedOff: Finding = {
    level: 'warning',
    message: `Hooks: "${hookName}" is listed under hooksConfig.disabled in ${file.path}.`,
    remedy: `In Gemini CLI, run: /hooks enable ${hookName}`,
  };
  return files
    .readJson(file, (json) => json.items(['hooksConfig', 'disabled']))
    .pipe(
      Effect.map((names) => (names.includes(hookName) ? [turnedOff] : [])),
      // The hooks' own finding says what is wrong with the file.
      Effect.orElseSucceed(() => []),
    );
}
