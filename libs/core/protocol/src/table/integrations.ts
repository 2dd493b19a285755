import * as Schema from 'effect/Schema';
import {
  type AddedIntegration,
  COMMAND_MODES,
  type IntegrationCard,
  type PlanPreview,
} from '../integrations.ts';
import { AbsolutePath, shortText } from './fields.ts';
import { method } from './method.ts';

const Id = shortText(80);

export const INTEGRATION_METHODS = {
  'integrations.list': method('Describes each integration and profile at user scope').returns<{
    integrations: IntegrationCard[];
  }>(),
  'integrations.preview': method('Plans a change, and writes nothing', {
    id: Id,
    profile: Schema.optional(shortText(4096)),
    action: Schema.Literals(['connect', 'remove']),
    petId: Schema.optional(shortText(128)),
    mode: Schema.optional(Schema.Literals(COMMAND_MODES)),
    force: Schema.optional(Schema.Boolean),
  }).returns<PlanPreview>(),
  'integrations.apply': method('Carries out a preview, through the links that it named', {
    planId: Id,
  }).returns<{ card: IntegrationCard; notices: string[] }>(),
  'integrations.set-program': method(
    "Sets the path of an agent's program. An empty one clears it",
    {
      id: Id,
      path: shortText(4096),
    },
  ).returns<{ card: IntegrationCard }>(),
  'integrations.added': method('Loads the third-party integrations again, and lists them').returns<{
    integrations: AddedIntegration[];
  }>(),
  'integrations.add': method('Loads a third-party integration, which runs its code, and lists it', {
    folder: AbsolutePath,
  }),
  'integrations.forget': method('Drops a third-party integration, unless it is still connected', {
    id: Id,
  }),
};
