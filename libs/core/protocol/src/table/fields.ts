// Schemas that several methods and stored files share.
import * as Schema from 'effect/Schema';
import { PET_ID_PATTERN } from '../pets.ts';
import { REACTIONS } from '../reactions.ts';

export const matching = (pattern: RegExp): Schema.String =>
  Schema.String.check(Schema.isPattern(pattern));

export const shortText = (maxLength: number): Schema.String =>
  Schema.String.check(Schema.isMaxLength(maxLength));

export const AgentId = matching(/^[a-z0-9][a-z0-9._-]{0,63}$/);
export const LeaseIdText = Schema.String.check(Schema.isBetweenLength(1, 120));
export const Pid = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 2 ** 31 - 1 }));
export const ReactionName = Schema.Literals(REACTIONS);
export const PetId = matching(PET_ID_PATTERN);
export const PointSchema = Schema.Struct({ x: Schema.Int, y: Schema.Int });
