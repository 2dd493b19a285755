import { PLUGIN_FIELD_TYPES, PLUGIN_SOUNDS, type PluginField } from '@open-pets/protocol';
import * as z from 'zod';
import { check } from './problems.ts';
import { identifier, label, optionalLabel } from './text.ts';
import { valueSchema } from './values.ts';

const MAX_FIELDS = 64;

const toOption = (value: string): { value: string; label: string } => ({ value, label: value });

const option = z.preprocess(
  (given) => (typeof given === 'string' ? toOption(given) : given),
  z.object({ value: z.string().min(1).max(200), label: label(200) }),
);

const fieldType = z.enum(PLUGIN_FIELD_TYPES);

/** Version 3 has spelled this type both ways. */
const respell = (type: unknown): unknown => (type === 'multiselect' ? 'multiSelect' : type);

const plainShape = {
  type: z.preprocess(respell, fieldType),
  label: optionalLabel(120),
  description: optionalLabel(500),
  placeholder: optionalLabel(120),
  default: z.unknown().optional(),
  required: z.boolean().optional(),
  spoken: z.boolean().optional(),
  options: z.array(option).min(1).max(200).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  step: z.number().positive('must be above 0').optional(),
  maxLength: z.int().min(1).max(65_536).optional(),
  maxItems: z.int().min(1).max(1000).optional(),
  // Accepted and ignored: it suggests how to draw a choice, and ours are always menus.
  presentation: z.string().optional(),
};

type Declared = z.infer<z.ZodObject<typeof plainShape>> & {
  itemSchema?: Record<string, Omit<PluginField, 'id'>>;
};

/** Applies the rules that tie a field's properties together. */
function toField(declared: Declared, context: z.RefinementCtx): Omit<PluginField, 'id'> {
  const { itemSchema, presentation, ...rest } = declared;
  const field = {
    ...rest,
    ...(itemSchema && { itemFields: withIds(itemSchema) }),
  };
  const report = (key: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [key], message });

  if (['select', 'multiSelect'].includes(field.type) && !field.options) {
    report('options', `is needed for type ${field.type}`);
  } else if (field.type === 'list' && !itemSchema) {
    report('itemSchema', 'is needed for type list');
  } else if ((field.min ?? -Infinity) > (field.max ?? Infinity)) {
    report('min', 'must not be above max');
  } else if (field.type === 'url' && field.default) {
    report('default', 'is not allowed for type url, which the user enters');
  } else if (field.default !== undefined) {
    const { problems } = check(valueSchema({ ...field, id: '', required: false }), field.default);
    for (const { message } of problems ?? []) report('default', message);
  }
  return field;
}

function withIds(fields: Record<string, Omit<PluginField, 'id'>>): PluginField[] {
  return Object.entries(fields).map(([id, field]) => ({ ...field, id }));
}

/** `ownSounds` are the plugin's, which a `sound` field offers beside ours. */
function fieldSchemas(ownSounds: readonly string[]): {
  setting: z.ZodType<Omit<PluginField, 'id'>>;
  formField: z.ZodType<PluginField>;
} {
  const sounds = [...new Set([...PLUGIN_SOUNDS, ...ownSounds])];
  const finish = (declared: Declared, context: z.RefinementCtx): Omit<PluginField, 'id'> =>
    toField(
      declared.type === 'sound' ? { ...declared, options: sounds.map(toOption) } : declared,
      context,
    );
  const item = z
    .strictObject({
      ...plainShape,
      type: z.preprocess(respell, fieldType.exclude(['list', 'secret', 'url'])),
    })
    .transform(finish);
  const shape = { ...plainShape, itemSchema: z.record(identifier, item).optional() };
  return {
    setting: z.strictObject(shape).transform(finish),
    formField: z
      .object({ ...shape, id: identifier })
      .transform((declared, context) => ({ ...finish(declared, context), id: declared.id })),
  };
}

/** The manifest's `configSchema`. */
export function settingsSchema(ownSounds: readonly string[]): z.ZodType<PluginField[]> {
  return z
    .record(identifier, fieldSchemas(ownSounds).setting)
    .transform(withIds)
    .refine((fields) => fields.length <= MAX_FIELDS, `must have at most ${MAX_FIELDS} fields`);
}

/** A field of a command's form, or a bubble's input. */
export const formFieldSchema = fieldSchemas([]).formField;
