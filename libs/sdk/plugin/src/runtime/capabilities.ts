import * as z from 'zod';
import type { Capability } from '../types/context.ts';
import { accept, byId } from './params.ts';
import { claimRoom } from './quotas.ts';
import type { Calls } from './scope.ts';

const MAX_SCHEMA_KIB = 16;
const MAX_LEVELS = 6;
const MAX_PROPERTIES = { inOne: 32, inAll: 128 };

interface Shape {
  type: string;
  properties?: Record<string, Shape>;
  items?: Shape;
}

const count = z.int().min(0).optional();

/** The part of JSON Schema that a capability may use, nested at most `levels` deep. */
function shapeSchema(levels: number): z.ZodType<Shape> {
  if (levels === 0) return z.never(`is more than ${MAX_LEVELS} levels deep`);
  const inner = shapeSchema(levels - 1);
  return z
    .strictObject({
      type: z.enum(['object', 'string', 'number', 'integer', 'boolean', 'array', 'null']),
      description: z.string().optional(),
      properties: z
        .record(z.string(), inner)
        .refine(
          (all) => Object.keys(all).length <= MAX_PROPERTIES.inOne,
          `must be at most ${MAX_PROPERTIES.inOne}`,
        )
        .optional(),
      required: z.array(z.string()).optional(),
      additionalProperties: z.boolean().optional(),
      enum: z.array(z.unknown()).min(1).optional(),
      const: z.unknown().optional(),
      minLength: count,
      maxLength: count,
      minimum: z.number().optional(),
      maximum: z.number().optional(),
      items: inner.optional(),
      minItems: count,
      maxItems: count,
    })
    .refine(({ type, items }) => type !== 'array' || items, {
      path: ['items'],
      message: 'is needed for type array',
    });
}

function propertiesIn({ properties = {}, items }: Shape): number {
  const own = Object.values(properties).reduce((sum, shape) => sum + 1 + propertiesIn(shape), 0);
  return own + (items ? propertiesIn(items) : 0);
}

const capabilitySchema = z.strictObject({
  id: z.string().regex(/^[\w.:-]{1,64}$/, 'must be 1 to 64 letters, digits and . _ : -'),
  description: z.string().trim().min(1).max(4096),
  inputSchema: shapeSchema(MAX_LEVELS)
    .refine(({ type }) => type === 'object', 'must have the type object')
    .refine(
      (shape) => propertiesIn(shape) <= MAX_PROPERTIES.inAll,
      `must have at most ${MAX_PROPERTIES.inAll} properties in all`,
    )
    .refine(
      (shape) => Buffer.byteLength(JSON.stringify(shape)) <= MAX_SCHEMA_KIB * 1024,
      `must be at most ${MAX_SCHEMA_KIB} KiB`,
    ),
});

/** What a plugin offers to an assistant. OpenPets has none, so these are checked and never called. */
export class Capabilities {
  readonly registered = new Map<string, Capability>();

  readonly calls: Calls = {
    'assistant.register': (params) => {
      const capability = accept(capabilitySchema, params);
      if (!this.registered.has(capability.id)) claimRoom('capabilities', this.registered.size);
      this.registered.set(capability.id, capability);
    },
    'assistant.unregister': (params) => void this.registered.delete(accept(byId, params).id),
  };
}
