import { checkSpeech } from '@open-pets/agent-events';
import type { PluginField, PluginValues } from '@open-pets/protocol';
import * as z from 'zod';
import { destinationOf } from './network/addresses.ts';
import { check } from './problems.ts';
import { CLOCK_TIME } from './text.ts';

const DEFAULT_MAX_LENGTH = 4096;
const DEFAULT_MAX_ITEMS = 100;

function choice({ options = [] }: PluginField): z.ZodType<string> {
  return z.enum(options.map(({ value }) => value));
}

function checkSpoken(text: string, context: z.RefinementCtx): void {
  const checked = checkSpeech(text);
  if (checked.ok || isBlank(text)) return;
  const message = `cannot be said by the pet. ${checked.reason.replace(/\.$/, '')}`;
  context.addIssue({ code: 'custom', message });
}

function checkAddress(text: string, context: z.RefinementCtx): void {
  const destination = destinationOf(text);
  if ('problem' in destination) context.addIssue({ code: 'custom', message: destination.problem });
}

function filledValue(field: PluginField): z.ZodType {
  const maxItems = field.maxItems ?? DEFAULT_MAX_ITEMS;
  const text = z.string().max(field.maxLength ?? DEFAULT_MAX_LENGTH);
  switch (field.type) {
    case 'text':
    case 'textarea':
    case 'secret':
      return field.spoken ? text.superRefine(checkSpoken) : text;
    case 'url':
      return text.trim().superRefine(checkAddress);
    case 'number':
      return z
        .number()
        .min(field.min ?? -Infinity)
        .max(field.max ?? Infinity);
    case 'boolean':
      return z.boolean();
    case 'select':
    case 'sound':
      return choice(field);
    case 'multiSelect':
      return z.array(choice(field)).max(maxItems);
    case 'time':
      return z.string().regex(CLOCK_TIME, 'must be a time such as 09:30');
    case 'date':
      return z.iso.date('must be a date such as 2030-01-31');
    case 'list':
      return z.array(valuesSchema(field.itemFields ?? [])).max(maxItems);
  }
}

const isBlank = (value: unknown): boolean =>
  value === null || (typeof value === 'string' && value.trim() === '');

/** A text or a sound may be emptied on purpose. Any other blank input gets its default. */
function blankValue(field: PluginField, blank: unknown): unknown {
  if (field.required || field.type === 'sound') return undefined;
  if (['text', 'textarea', 'secret'].includes(field.type)) return blank ?? undefined;
  return isBlank(field.default) ? undefined : field.default;
}

export function valueSchema(field: PluginField): z.ZodType {
  const present = (given: unknown): unknown => {
    const value = given === undefined ? field.default : given;
    return isBlank(value) ? blankValue(field, value) : value;
  };
  const filled = filledValue(field);
  return z.preprocess(present, field.required ? filled : filled.optional());
}

function valuesSchema(fields: readonly PluginField[]): z.ZodType<PluginValues> {
  const blanks = Object.fromEntries(fields.map(({ id }) => [id, undefined]));
  return z.preprocess(
    (values) => (typeof values === 'object' ? { ...blanks, ...values } : values),
    z.strictObject(Object.fromEntries(fields.map((field) => [field.id, valueSchema(field)]))),
  );
}

/** Names a place in a form as the user sees it, such as "Teas, item 2: Name". */
function placeIn(fields: readonly PluginField[], [key, ...below]: readonly PropertyKey[]): string {
  const field = fields.find(({ id }) => id === key);
  const label = field?.label ?? String(key);
  const [index, ...inItem] = below;
  if (!field?.itemFields || inItem.length === 0) return label;
  return `${label}, item ${Number(index) + 1}: ${placeIn(field.itemFields, inItem)}`;
}

/** What the user typed into a form, with the defaults filled in. Throws what they should mend. */
export function acceptValues(fields: readonly PluginField[], values: PluginValues): PluginValues {
  const checked = check(valuesSchema(fields), values, (keys) => placeIn(fields, keys));
  if (!checked.problems) return checked.value;
  throw new Error(checked.problems.map(({ path, message }) => `${path} ${message}.`).join(' '));
}

/** Saved settings may predate an update of the plugin: one that no longer fits gets its default. */
export function effectiveConfig(fields: readonly PluginField[], saved: PluginValues): PluginValues {
  const entries = fields.map((field): [string, unknown] => {
    const { success, data } = valueSchema(field).safeParse(saved[field.id]);
    return [field.id, success ? data : field.default];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
