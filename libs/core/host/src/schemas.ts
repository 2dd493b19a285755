import { REACTIONS } from '@open-pets/protocol';
import * as Schema from 'effect/Schema';

export const matching = (pattern: RegExp): Schema.String =>
  Schema.String.check(Schema.isPattern(pattern));

export const shortText = (maxLength: number): Schema.String =>
  Schema.String.check(Schema.isMaxLength(maxLength));

export const NoParams = Schema.Struct({});
export const AgentId = matching(/^[a-z0-9][a-z0-9._-]{0,63}$/);
export const LeaseIdText = Schema.String.check(Schema.isBetweenLength(1, 120));
export const Pid = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 2 ** 31 - 1 }));
export const ReactionName = Schema.Literals(REACTIONS);
export const PageName = Schema.Literals(['pet', 'control-center']);
