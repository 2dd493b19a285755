import { existsSync } from 'node:fs';
import { COMMAND_MODES, type Finding } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { applySetup } from './compose/apply.ts';
import { checkSources, planConnect, planRemove } from './compose/plan.ts';
import { type Surveyed, choicesIn, isUnreadable, survey, verdict } from './compose/survey.ts';
import type { Setup } from './errors.ts';
import {
  type Choices,
  type Context,
  type Detection,
  INTERFACE_VERSION,
  type Integration,
  type Program,
} from './integration.ts';
import { type Part, type PartContext, isPresent } from './part.ts';
import { findProgram, installedVersion, printedVersion, runnable } from './system/programs.ts';
import { oldNodeFindings } from './system/node-check.ts';
import { folderVariables } from './system/profiles.ts';

type Defaulted = 'scopes' | 'modes' | 'supportsPet' | 'flags' | 'refuses';

/** Unless it says otherwise: user scope only, every mode, `--pet`, and no flags of its own. */
export interface Definition
  extends
    Pick<Integration, 'id' | 'name' | 'summary' | 'program' | 'runtime'>,
    Partial<Pick<Integration, Defaulted>> {
  /** The agent's own config folder. Where it exists, the agent counts as installed. */
  folder(context: Context): string;
  parts(context: PartContext): readonly Part[];
  /** What the user has to do once connected, such as restarting the agent. */
  afterConnecting?: string;
  /** More findings for `doctor`, about a setup that is there. */
  doctor?(context: PartContext, detection: Detection): Setup<Finding[]>;
}

function versionOf(context: Context, program: Program, path: string): Setup<string | undefined> {
  const known = installedVersion(path, program.package);
  if (known || !(program.needsVersion || context.deep)) return Effect.succeed(known);
  return printedVersion(context.machine, path);
}

/** A Node that a config names and that still runs is kept, so that the command's text stays put. */
function keptNode(context: Context, { node }: Choices): string {
  return node && !context.programs.node && runnable(node) ? node : context.node;
}

function untestedMajor({ name, runtime }: Definition, version: string | undefined): Finding[] {
  if (!version || !runtime.tested || parseInt(version) <= parseInt(runtime.tested)) return [];
  const message = `${name} ${version} is a later major version than the one tested, ${runtime.tested}.`;
  return [
    { level: 'warning', message, remedy: 'If the pet does not follow it, upgrade OpenPets.' },
  ];
}

/** Makes an integration of parts, with one status and one plan for them all. */
export function defineIntegration(definition: Definition): Integration {
  const { folder, parts, afterConnecting, doctor, ...described } = definition;
  const { id, program, flags = [] } = definition;

  const findAgent = Effect.fnUntraced(function* (context: Context) {
    const path = program && findProgram(context, program.name);
    const version = path ? yield* versionOf(context, program, path) : undefined;
    return { ...context, id, folder: folder(context), program: path, version };
  });

  /**
   * Inspects the parts to learn which pet, mode and Node they were set up with. `wanted` then says
   * which pet and mode to compare them against, and if anything differs they are inspected again.
   */
  const surveyFor = Effect.fnUntraced(function* (
    start: Context,
    wanted: (choices: Choices) => Pick<Context, 'pet' | 'mode'>,
  ) {
    const first: PartContext = yield* findAgent(start);
    const seen: Surveyed[] = yield* survey(first, parts(first));
    const choices = choicesIn(seen);
    const { pet, mode } = wanted(choices);
    const context: PartContext = { ...first, pet, mode, node: keptNode(first, choices) };
    const isSame = pet === first.pet && mode === first.mode && context.node === first.node;
    return { context, choices, surveyed: isSame ? seen : yield* survey(context, parts(context)) };
  });

  const surveyAsInstalled = (start: Context): ReturnType<typeof surveyFor> =>
    surveyFor(start, ({ pet, mode = start.mode }) => ({ pet, mode }));

  return {
    interfaceVersion: INTERFACE_VERSION,
    scopes: ['user'],
    modes: COMMAND_MODES,
    supportsPet: true,
    refuses: [],
    ...described,
    flags,
    folder,

    detect: Effect.fnUntraced(function* (start) {
      const { context, choices, surveyed } = yield* surveyAsInstalled(start);
      const states = surveyed.map(({ state }) => state);
      return {
        ...choices,
        ...verdict(context, surveyed),
        removable: states.some(isPresent) && !states.some(isUnreadable),
        agentFound: context.program !== undefined || existsSync(context.folder),
        agentVersion: context.version,
        programPath: context.program,
        nodes: [...new Set(states.flatMap(({ startsNode }) => startsNode ?? []))],
        entry: states.map(({ entry }) => entry).find(Boolean),
      };
    }),

    plan: Effect.fnUntraced(function* (start, action) {
      const { context, surveyed } = yield* action === 'connect'
        ? surveyFor(start, () => start)
        : surveyAsInstalled(start);
      const { scope } = context;
      const selecting = Object.entries(context.flags).filter(([name]) =>
        flags.some((flag) => flag.name === name && flag.selects),
      );
      const key = {
        id,
        scope,
        folder: scope === 'project' ? context.project : context.folder,
        flags: Object.fromEntries(selecting),
      };
      const variables = folderVariables(context.machine, (machine) =>
        folder({ ...context, machine }),
      );
      const planning = { context, surveyed, key, variables, programName: program?.name ?? id };
      if (action === 'remove') return yield* planRemove(planning);

      const plan = yield* planConnect(planning);
      const next = afterConnecting && plan.steps.length > 0 ? [afterConnecting] : [];
      return { ...plan, notices: [...plan.notices, ...next] };
    }),

    apply: applySetup,

    doctor: Effect.fnUntraced(function* (start, detection) {
      const { status, pet, mode = start.mode, programPath, agentVersion } = detection;
      const findings = [...detection.findings];
      if (status === 'missing') return findings;

      const agent = { id, folder: folder(start), program: programPath, version: agentVersion };
      const context = { ...start, ...agent, pet, mode, node: keptNode(start, detection) };
      findings.push(...untestedMajor(definition, agentVersion));
      for (const node of detection.nodes ?? []) {
        findings.push(...(yield* oldNodeFindings(context, node)));
      }
      if (doctor) findings.push(...(yield* doctor(context, detection)));
      if (!context.deep) return findings;

      for (const part of parts(context)) {
        if (!part.probe) continue;
        const [found] = yield* survey(context, [part]);
        if (found?.state.status !== 'installed') continue;
        // A probe in published mode runs whatever the registry holds by now.
        if (mode === 'published') yield* checkSources(context, part.bundles ?? []);
        findings.push(...(yield* part.probe(context)));
      }
      return findings;
    }),
  };
}
