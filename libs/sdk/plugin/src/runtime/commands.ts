import type { PluginCommand, PluginMenuItem } from '@open-pets/protocol';
import * as z from 'zod';
import { formFieldSchema } from '../fields.ts';
import { identifier, label, optionalLabel } from '../text.ts';
import { accept, byId } from './params.ts';
import { claimRoom } from './quotas.ts';
import type { Calls, Scope } from './scope.ts';

const commandSchema = z.object({
  id: identifier,
  title: label(120),
  description: optionalLabel(300),
  form: z
    .object({ fields: z.array(formFieldSchema).min(1).max(16), submitLabel: optionalLabel(40) })
    .optional(),
  priority: z.number().min(-1000).max(1000).optional(),
  timeoutMs: z.number().min(1).max(300_000).default(5000),
});

const menuSchema = z.object({
  items: z
    .array(
      z.object({
        id: identifier,
        title: label(120),
        enabled: z.boolean().default(true),
        checked: z.boolean().optional(),
      }),
    )
    .max(16),
});

/** What a plugin adds to the pet's menu. */
export class Commands {
  readonly registered = new Map<string, z.infer<typeof commandSchema>>();
  menuItems: PluginMenuItem[] = [];

  constructor(private readonly scope: Scope) {}

  readonly calls: Calls = {
    'commands.register': (params) => {
      const command = this.#acceptChange(commandSchema, params);
      if (!this.registered.has(command.id)) claimRoom('commands', this.registered.size);
      this.registered.set(command.id, command);
    },
    'commands.unregister': (params) => {
      this.registered.delete(this.#acceptChange(byId, params).id);
    },
    'ui.menu.setItems': (params) => {
      this.menuItems = this.#acceptChange(menuSchema, params).items;
    },
  };

  /** The highest priority first, and otherwise as they were registered. */
  inOrder(): PluginCommand[] {
    return [...this.registered.values()].sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  }

  #acceptChange<Value>(schema: z.ZodType<Value>, params: unknown): Value {
    this.scope.need('commands');
    this.scope.spend('changes to what it shows');
    return accept(schema, params);
  }
}
