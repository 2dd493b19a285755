// Schemas that several methods and stored files share.
import * as Schema from 'effect/Schema';
import { PET_ID_PATTERN } from '../pets.ts';
import { REACTIONS } from '../reactions.ts';
import { AGENT_ID_PATTERN } from '../sessions.ts';

export const matching = (pattern: RegExp): Schema.String =>
  Schema.String.check(Schema.isPattern(pattern));

export const shortText = (maxLength: number): Schema.String =>
  Schema.String.check(Schema.isMaxLength(maxLength));

export const AgentId = matching(AGENT_ID_PATTERN);
export const LeaseIdText = Schema.String.check(Schema.isBetweenLength(1, 120));
export const Pid = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 2 ** 31 - 1 }));
export const ReactionName = Schema.Literals(REACTIONS);
export const PetId = matching(PET_ID_PATTERN);
export const PointSchema = Schema.Struct({ x: Schema.Int, y: Schema.Int });

// The pages compile against this table's types, and have none of Node's.
declare const process: { platform: string };
const ABSOLUTE = process.platform === 'win32' ? /^([a-z]:)?[\\/]/i : /^\//;

/** The host's working folder means nothing to a caller. */
export const AbsolutePath = shortText(2048).check(
  Schema.makeFilter((path) => ABSOLUTE.test(path), { expected: 'an absolute path' }),
);
