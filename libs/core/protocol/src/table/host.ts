import * as Schema from 'effect/Schema';
import type { Point } from '../desktop.ts';
import { LANGUAGES } from '../languages.ts';
import type { Shown } from '../pets.ts';
import { PET_SCALE_RANGE, type Settings, catalogAddressProblem } from '../settings.ts';
import type { AppStatus, Hello, LeaseStatus } from '../status.ts';
import { LeaseIdText, PetId, PointSchema, ReactionName, matching } from './fields.ts';
import { method, methodWith } from './method.ts';

const Switch = Schema.optionalKey(Schema.Boolean);

export const SomeSettings = Schema.Struct({
  defaultPetId: Schema.optionalKey(PetId),
  petPoolEnabled: Switch,
  petPool: Schema.optionalKey(Schema.Array(PetId).check(Schema.isMaxLength(1000))),
  petScale: Schema.optionalKey(
    Schema.Finite.check(
      Schema.isBetween({ minimum: PET_SCALE_RANGE.min, maximum: PET_SCALE_RANGE.max }),
    ),
  ),
  speechEnabled: Switch,
  soundEnabled: Switch,
  notificationsEnabled: Switch,
  doNotDisturb: Switch,
  quietUntil: Schema.optionalKey(Schema.Finite),
  hideWhenIdle: Switch,
  hideProjectNames: Switch,
  petConfinementEnabled: Switch,
  petStrollEnabled: Switch,
  focusShortcut: Schema.optionalKey(matching(/^[!-~]{0,64}$/)),
  language: Schema.optionalKey(Schema.Literals(['system', ...LANGUAGES])),
  startAtLogin: Switch,
  catalogUrl: Schema.optionalKey(Schema.String.check(Schema.makeFilter(catalogAddressProblem))),
  welcomed: Switch,
} satisfies Record<keyof Settings, unknown>);

const leaseId = Schema.optional(LeaseIdText);
const page = Schema.Literals(['pet', 'control-center']);

export const HOST_METHODS = {
  hello: method('Names the protocol and version').returns<Hello>(),
  status: method('Describes the host, or a lease', { leaseId }).returns<AppStatus | LeaseStatus>(),
  'pet.react': method('Plays a [reaction](sessions.md#reactions-and-speech)', {
    reaction: ReactionName,
    leaseId,
  }).returns<Shown>(),
  'pet.say': method('Shows a line', {
    message: Schema.String,
    reaction: Schema.optional(ReactionName),
    leaseId,
  }).returns<Shown>(),
  'settings.update': methodWith<Partial<Settings>>(
    'Changes the given settings, and returns them all',
    SomeSettings,
  ).returns<Settings>(),
  'host.stop': method('Stops the host').returns<{ pid: number }>(),
  'host.ticket': method("Gives a page's address with a one-time ticket", { page }).returns<{
    url: string;
  }>(),
  'host.show': method('Asks the desktop shell, if one is connected, to bring up a page', {
    page,
  }).returns<{ shown: boolean }>(),
  'host.reset-position': method('Moves every pet back to its first place'),
  'places.list': method('Gives the places where the user has put each pet').returns<{
    places: Record<string, Point>;
  }>(),
  'places.save': method("Remembers one pet's place", {
    key: matching(/^[\w@-]{1,128}$/),
    place: PointSchema,
  }),
};
