import * as Schema from 'effect/Schema';
import { SHELL_EVENTS } from '../motion.ts';
import { PetId, Pid, PointSchema, shortText } from './fields.ts';
import { method } from './method.ts';

const Count = Schema.optionalKey(Schema.Int);

const Posture = Schema.Struct({
  bounds: Schema.Struct({ ...PointSchema.fields, width: Schema.Int, height: Schema.Int }),
  visible: Schema.Boolean,
  dragging: Schema.Boolean,
});

export const MOTION_METHODS = {
  'shell.attach': method('Says that a desktop shell runs, and asks what plugins want of it', {
    pid: Pid,
  }),
  'shell.answer': method("Gives the desktop shell's answer to where a pet is", {
    question: Schema.Int,
    posture: Schema.optional(Posture),
  }),
  'shell.problem': method(
    "Shows why the desktop shell's shortcut does not work, or takes that away",
    {
      message: Schema.optional(shortText(500)),
    },
  ),
  'shell.event': method('Passes what the desktop shell noticed to the plugins that listen', {
    name: Schema.Literals(SHELL_EVENTS),
    payload: Schema.Struct({
      petId: Schema.optionalKey(PetId),
      charging: Schema.optionalKey(Schema.Boolean),
      percent: Count,
      idleSeconds: Count,
      displays: Count,
    }),
  }),
};
