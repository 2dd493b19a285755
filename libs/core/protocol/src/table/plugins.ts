import * as Schema from 'effect/Schema';
import { PLUGIN_PET_EVENTS, type PluginLogLine, type PluginsView } from '../plugins.ts';
import { AbsolutePath, shortText } from './fields.ts';
import { method } from './method.ts';

const Id = shortText(200);
const Values = Schema.Record(Schema.String, Schema.Unknown);
const Answer = Schema.Union([
  Schema.Struct({ kind: Schema.Literal('action'), actionId: Id }),
  Schema.Struct({ kind: Schema.Literal('submit'), values: Values }),
  Schema.Struct({ kind: Schema.Literal('close') }),
]);

export const PLUGIN_METHODS = {
  'plugins.list': method(
    'Reads the [plugins](plugins.md) again, and starts and stops them to match',
  ).returns<PluginsView>(),
  'plugins.add': method('Installs or updates a plugin, if it asks for no more than was approved', {
    folder: AbsolutePath,
    approved: Schema.Array(Id),
  }),
  'plugins.enable': method(
    'Turns a plugin on, with the permissions and hosts that the user was shown',
    {
      pluginId: Id,
      approved: Schema.Array(Id),
    },
  ),
  'plugins.await-start': method(
    'Lists the plugins once this one has started or broken, or after 4 seconds',
    { pluginId: Id },
  ).returns<PluginsView>(),
  'plugins.disable': method('Turns a plugin off', { pluginId: Id }),
  'plugins.remove': method('Deletes a plugin with its settings and stored data', { pluginId: Id }),
  'plugins.configure': method("Changes some of a plugin's settings", {
    pluginId: Id,
    values: Values,
  }),
  'plugins.logs': method("Gives a plugin's latest log lines", { pluginId: Id }).returns<{
    lines: PluginLogLine[];
  }>(),
  'plugins.run': method("Runs a plugin's command, and answers when it has finished", {
    pluginId: Id,
    commandId: Id,
    values: Schema.optional(Values),
  }),
  'plugins.pick': method("Picks from the pet's menu. A command with a form opens that form", {
    pluginId: Id,
    entryId: Id,
  }),
  'plugins.close-form': method('Closes the open form'),
  'plugins.answer': method('Tells a plugin what the user did with its bubble', {
    pluginId: Id,
    bubbleId: Id,
    answer: Answer,
  }),
  'plugins.theme': method('Tells the plugins which theme the pages have', {
    theme: Schema.Literals(['light', 'dark']),
  }),
  'plugins.pet-event': method('Tells the plugins of a click on a pet', {
    event: Schema.Literals(PLUGIN_PET_EVENTS),
    petId: Id,
  }),
};
