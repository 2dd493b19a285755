import { objectIn } from '@open-pets/client/in-process';

const DEFAULTS = {
  enabled: true,
  enableApprovalEvents: true,
  enableToolEvents: true,
  /** Off, because it puts words that the model wrote on the screen. */
  enableStatusLineStream: false,
  minSpeechIntervalMs: 1_200,
};

export type Options = typeof DEFAULTS;

/** An option of the wrong kind gets its default. With a schema, it would keep DSH from starting. */
export function readOptions(config: unknown): Options {
  const given = objectIn(config);
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
    const value = given[name];
    return [name, typeof value === typeof usual && Number(value) >= 0 ? value : usual];
  });
  return Object.fromEntries(entries) as Options;
}
