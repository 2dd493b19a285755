import { existsSync } from 'node:fs';
import type { Finding, SetupStatus } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { type SetupFailure, contained } from '../errors.ts';
import type { Choices, Detection } from '../integration.ts';
import { type Bundle, stablePath } from '../launch.ts';
import { type Part, type PartContext, type PartState, isPresent } from '../part.ts';
import { bundleState } from '../store/bundles.ts';
import { configureCommand } from './remedy.ts';

export interface Surveyed {
  part: Part;
  state: PartState;
}

const USUAL_ACTION: Record<SetupStatus, Detection['action']> = {
  missing: 'connect',
  installed: 'remove',
  'needs-update': 'update',
  disabled: 'replace',
  conflict: 'replace',
  invalid: 'none',
  error: 'none',
};

const USUAL_REASON: Record<SetupStatus, string> = {
  missing: 'Not set up.',
  installed: 'In place.',
  'needs-update': 'Out of date.',
  disabled: 'Turned off.',
  conflict: 'Something else has our name.',
  invalid: 'Cannot be read.',
  error: 'Could not be checked.',
};

const NO_COMMAND = "Needs the agent's command, which was not found.";

/** The first of these that any part has is the status of the whole. */
const WORST_FIRST = ['error', 'invalid', 'conflict', 'disabled', 'needs-update'] as const;

export function actionOf({ status, action }: PartState): Detection['action'] {
  return action ?? USUAL_ACTION[status === 'unused' ? 'installed' : status];
}

export function describe({ part, state }: Surveyed): string {
  const usual = USUAL_REASON[state.status === 'unused' ? 'missing' : state.status];
  return `${part.label}: ${state.reason ?? usual}`;
}

/** A part that cannot be read might hold anything, so nothing is removed around it. */
export function isUnreadable({ status }: PartState): boolean {
  return status === 'invalid' || status === 'error';
}

/** The part's bundles that run from the stable path in this mode. */
export function copiedBundles({ mode }: PartContext, { bundles = [] }: Part): Bundle[] {
  if (mode === 'local') return [];
  return bundles.filter((bundle) => mode === 'bundled' || !bundle.published);
}

export function statusOfFailure({ _tag }: SetupFailure): 'invalid' | 'error' {
  return _tag === 'InvalidFile' || _tag === 'UnsafePath' ? 'invalid' : 'error';
}

/** A part that cannot be read does not hide the others. */
export function survey(context: PartContext, parts: readonly Part[]): Effect.Effect<Surveyed[]> {
  return Effect.forEach(parts, (part) =>
    contained(() => part.inspect(context)).pipe(
      Effect.catch((failure) => {
        const { message: reason, remedy } = failure;
        return Effect.succeed({ status: statusOfFailure(failure), reason, remedy });
      }),
      Effect.map((state) => ({ part, state })),
    ),
  );
}

export function choicesIn(surveyed: readonly Surveyed[]): Choices {
  const first = <Key extends keyof Choices>(key: Key): Choices[Key] =>
    surveyed.map(({ state }) => state.choices?.[key]).find(Boolean);
  return { pet: first('pet'), mode: first('mode'), node: first('node') };
}

/** A part that is in place still needs an update if a file that it runs is absent or out of date. */
function withTargets(context: PartContext, { part, state }: Surveyed): Surveyed & { gone?: true } {
  if (!isPresent(state) || state.status === 'disabled') return { part, state };
  const bundles = state.status === 'installed' ? copiedBundles(context, part) : [];
  const targets = [...(state.targets ?? []), ...bundles.map((each) => stablePath(context, each))];
  const outdated = (reason: string): PartState => ({ ...state, status: 'needs-update', reason });

  const gone = targets.find((path) => !existsSync(path));
  if (gone) return { part, state: outdated(`${gone} does not exist.`), gone: true };
  const stale = bundles.find((bundle) => bundleState(context, bundle) === 'stale');
  return { part, state: stale ? outdated(`${stale.file} is from another build.`) : state };
}

function findingOf(context: PartContext, surveyed: Surveyed & { gone?: true }): Finding[] {
  const { status, remedy } = surveyed.state;
  if (status === 'unused') return [];
  const message = describe(surveyed);
  if (status === 'installed') return [{ level: 'ok', message }];

  const broken = surveyed.gone || isUnreadable(surveyed.state);
  const command = configureCommand(context, actionOf(surveyed.state) === 'replace');
  return [{ level: broken ? 'error' : 'warning', message, remedy: remedy ?? `Run: ${command}` }];
}

/** Parts that share a broken file all fail on it, which is worth saying once. */
function isFirstWithItsFault({ state }: Surveyed, index: number, all: Surveyed[]): boolean {
  if (state.status !== 'invalid' || !state.reason) return true;
  return all.findIndex((other) => other.state.reason === state.reason) === index;
}

type Verdict = Pick<Detection, 'status' | 'reason' | 'action' | 'findings'>;

/** One status for all the parts. One that is missing only for want of the agent's command is left out. */
export function verdict(context: PartContext, all: readonly Surveyed[]): Verdict {
  const waits = ({ part, state }: Surveyed): boolean =>
    state.status === 'missing' && !!part.byCommand && !context.program;
  const counted = all
    .filter((each) => each.state.status !== 'unused' && !waits(each))
    .map((each) => withTargets(context, each));
  const having = (status: SetupStatus): Surveyed | undefined =>
    counted.find(({ state }) => state.status === status);
  const extra = all.flatMap(({ state }) => state.findings ?? []);

  const worst = WORST_FIRST.map(having).find(Boolean);
  if (!worst && !having('installed')) {
    const told = all.find(({ state }) => state.status === 'missing' && state.reason);
    const isStuck = counted.length === 0 && all.some(waits);
    const reason = told?.state.reason ?? (isStuck ? NO_COMMAND : undefined);
    const action = isStuck ? 'none' : actionOf(told?.state ?? { status: 'missing' });
    return { status: 'missing', reason, action, findings: extra };
  }

  const isConnected = counted.some(({ state }) => isPresent(state));
  const findings: Finding[] = [
    ...counted
      .filter(({ state }) => isConnected || state.status !== 'missing')
      .filter(isFirstWithItsFault)
      .flatMap((each) => findingOf(context, each)),
    ...all.filter(waits).map(({ part }) => ({
      level: 'info' as const,
      message: `${part.label}: ${NO_COMMAND}`,
      remedy: `Once it is installed, run: ${configureCommand(context)}`,
    })),
    ...extra,
  ];
  if (worst) {
    const status = worst.state.status as SetupStatus;
    return { status, reason: describe(worst), action: actionOf(worst.state), findings };
  }
  const missing = having('missing');
  return missing
    ? { status: 'needs-update', reason: describe(missing), action: 'update', findings }
    : { status: 'installed', action: 'remove', findings };
}
