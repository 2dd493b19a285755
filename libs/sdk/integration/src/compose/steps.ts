// Turning the changes that parts ask for into the steps of one plan.
import { isDeepStrictEqual } from 'node:util';
import type { Command, CommandStep, ConfigFile, Step } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { type Setup, contained } from '../errors.ts';
import type { AgentCommand, Change, PartContext } from '../part.ts';
import type { FolderVariables } from '../system/profiles.ts';
import { commandFor } from '../system/programs.ts';
import type { Surveyed } from './survey.ts';

/** A part as it was found, and what it asks for. */
export interface Proposal extends Surveyed {
  changes: readonly Change[];
}

interface Setting {
  context: PartContext;
  variables: FolderVariables;
}

const commandStep = Effect.fnUntraced(function* (
  { context, variables }: Setting,
  program: string,
  change: AgentCommand,
) {
  const { kind, args, undo, check, checkDecides, rewrites: path, ...options } = change;
  // After a crash, an undo may be run from a shell that has another profile's variables.
  const set = Object.entries(variables).filter(([, value]) => value !== '');
  const env = { ...Object.fromEntries(set), ...options.env };
  const withArgs = (words: readonly string[]): Command =>
    commandFor(context.machine, program, words, { ...options, env });
  const rewrites = path === undefined ? undefined : yield* context.files.locate({ path });
  const step: CommandStep = {
    kind,
    run: withArgs(args),
    undo: undo.map(withArgs),
    check,
    checkDecides,
    rewrites,
  };
  return step;
});

/** A part's first command checks that the part is still as it was when the plan was made. */
const commandSteps = Effect.fnUntraced(function* (setting: Setting, proposal: Proposal) {
  const { context } = setting;
  const { program } = context;
  if (!program) return [];
  const commands = proposal.changes.filter((change) => change.kind === 'command');
  const steps = yield* Effect.forEach(commands, (change) => commandStep(setting, program, change));
  const isAsPlanned = Effect.match(
    contained(() => proposal.part.inspect(context)),
    {
      onSuccess: (now) => isDeepStrictEqual(now, proposal.state),
      onFailure: () => false,
    },
  );
  return steps.map((step, index) => (index === 0 ? { ...step, isAsPlanned } : step));
});

/** Plans all the edits to each file as one. */
function editSteps<File extends ConfigFile, Document>(
  edits: readonly { file: File; edit(document: Document): void }[],
  planEdit: (file: File, edit: (document: Document) => void) => Setup<Step[]>,
): Setup<Step[]> {
  const planning = [...new Map(edits.map(({ file }) => [file.path, file])).values()].map((file) => {
    const ofFile = edits.filter((edit) => edit.file.path === file.path);
    return planEdit(file, (document) => ofFile.forEach(({ edit }) => edit(document)));
  });
  return Effect.map(Effect.all(planning), (steps) => steps.flat());
}

function hardLinkNotices(step: Step): string[] {
  if (step.kind !== 'file' || !step.hardLinked || !step.after) return [];
  return [`${step.file.path} is hard-linked, so the change shows under its other names too.`];
}

/** Files come first, because a command may need them, and a file is easier to roll back. */
export const toPlan = Effect.fnUntraced(function* (
  setting: Setting,
  proposals: readonly Proposal[],
) {
  const { files } = setting.context;
  const changes = proposals.flatMap((proposal) => proposal.changes);
  const steps: Step[] = [
    ...(yield* editSteps(
      changes.filter((change) => change.kind === 'json'),
      files.editJson,
    )),
    ...(yield* editSteps(
      changes.filter((change) => change.kind === 'toml'),
      files.editToml,
    )),
    ...changes.filter((change) => change.kind === 'file'),
    ...(yield* Effect.forEach(proposals, (proposal) => commandSteps(setting, proposal))).flat(),
  ];
  const notices = changes.flatMap((change) => (change.kind === 'notice' ? [change.text] : []));
  return { steps, notices: [...notices, ...steps.flatMap(hardLinkNotices)] };
});
