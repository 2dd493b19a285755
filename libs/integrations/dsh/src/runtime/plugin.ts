import { createReporter } from '@open-pets/client';
import { Inbox, harmless, inBackground, objectIn } from '@open-pets/client/in-process';
import { BUILT_IN_PET_ID } from '@open-pets/protocol';
import { type CordisContext, watchSessions } from './mapping.ts';
import { type Options, readOptions } from './options.ts';
import { statusLineIn } from './status-line.ts';

function speakStatusLines(context: CordisContext, { minSpeechIntervalMs }: Options): void {
  const later = inBackground({ localOnly: true });
  let spokeAt = -Infinity;

  const listener = (_session: unknown, event: unknown): void => {
    const { type, data } = objectIn(event);
    if (type !== 'assistant/message' || performance.now() - spokeAt < minSpeechIntervalMs) return;
    const line = statusLineIn(objectIn(data).message);
    if (!line) return;
    spokeAt = performance.now();
    later((client) => client.say(line));
  };
  context.on('session/event', new Inbox().handler(listener));
}

export const name = 'openpets-dsh';

/** DSH does not start if this throws. */
export const apply = harmless((context: CordisContext, config?: unknown) => {
  const options = readOptions(config);
  if (!options.enabled) return;
  // Asking for this pet gives whichever is the default, where the status lines show too.
  const reporter = createReporter({ agent: 'dsh', pet: BUILT_IN_PET_ID, localOnly: true });
  watchSessions(context, options, reporter);
  if (options.enableStatusLineStream) speakStatusLines(context, options);
});
