import { type CooldownLog, cleanLabel, coolingDown, pickHookSpeech } from '@open-pets/agent-events';
import { type Ending, type Session, reactionOf } from '@open-pets/agent-events/sessions';
import { type SessionRow, type SpeechCategory, wantsAttention } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { type SessionUpdate, Sessions } from '../sessions/service.ts';
import { type Alert, Alerts } from './alerts.ts';
import type { Seating } from './seating.ts';
import { Stage } from './service.ts';

/** An event this old was kept while the host was away. It sets the state, but is not news. */
const NEWS_MS = 30_000;
/** Requests this close together are one call for the user. */
const SAME_NEED_MS = 30_000;
const MAX_REPORTED_PETS = 200;

function alertFor({ id, agentName, project, state, need }: SessionRow): Alert | undefined {
  const where = project ? ` in ${project}` : '';
  switch (state) {
    case 'waiting': {
      const body = `${need === 'question' ? 'A question' : 'An approval'} is waiting${where}.`;
      return { tone: state, sessionId: id, title: `${agentName} needs you`, body };
    }
    case 'done':
      return {
        tone: state,
        sessionId: id,
        title: `${agentName} is done`,
        body: `The turn ended${where}.`,
      };
    case 'failed':
      return {
        tone: state,
        sessionId: id,
        title: `${agentName} hit an error`,
        body: `The turn failed${where}.`,
      };
    default:
      return undefined;
  }
}

/** What has been announced for one session. */
interface Told {
  readonly cooldowns: CooldownLog;
  /** The last one of the present turn. */
  ending?: Ending;
}

/**
 * Whether the user is asked for something new. A session that waits already can be: some agents
 * send nothing when a request is answered.
 */
function hasNewNeed(before: Session | undefined, after: Session): boolean {
  const known = before?.waits ?? [];
  return after.waits.some(({ id, at }) =>
    known.every((wait) => (id === undefined || id !== wait.id) && at - wait.at > SAME_NEED_MS),
  );
}

/** Whether the session has a new need or outcome, and has not merely come back to an old one. */
function isNews(before: Session | undefined, after: Session, told: Told): boolean {
  if (after.state === 'waiting') return hasNewNeed(before, after);
  if (after.turn?.id !== before?.turn?.id) return true;
  return after.state !== before?.state && after.turn?.ending !== told.ending;
}

/** Turns changes of state into one-shot animations, stock lines and alerts. Cooldowns apply here. */
export const announceSessions = Effect.gen(function* () {
  const stage = yield* Stage;
  const alerts = yield* Alerts;
  const toldBySession = new Map<string, Told>();

  function announce(session: Session, { before, event, now }: SessionUpdate): void {
    const told = toldBySession.get(session.id) ?? { cooldowns: {} };
    toldBySession.set(session.id, told);
    if (event?.kind === 'prompt' && session.turn !== before?.turn) told.ending = undefined;
    const isAlerting = wantsAttention(session.state) && isNews(before, session, told);
    if (!isAlerting && !event?.speech) return;
    const row = stage.rowOf(session);
    const reaction = reactionOf(session);

    const speak = (category: SpeechCategory): boolean => {
      if (reaction === 'idle' || coolingDown(told.cooldowns, `speech:${category}`, now))
        return false;
      stage.play(row.petId, { bubble: { text: pickHookSpeech(category) } }, session.id);
      return true;
    };

    if (event?.speech) speak(event.speech);
    const alert = isAlerting ? alertFor(row) : undefined;
    if (!alert) return;
    if (session.state === 'waiting') return alerts.raise(alert);

    if (reaction !== 'idle' && !coolingDown(told.cooldowns, `reaction:${reaction}`, now)) {
      stage.play(row.petId, { reaction }, session.id);
    }
    const ending = session.turn?.ending;
    const spoke = session.state === 'failed' && speak('error');
    // An agent that retries fails again and again in one turn.
    const isRetry = ending?.provisional && told.ending !== undefined && !spoke;
    told.ending = ending;
    if (!isRetry) alerts.raise(alert);
  }

  yield* (yield* Sessions).onUpdate((update) => {
    const { before, after, event, now } = update;
    if (!after) {
      if (before) toldBySession.delete(before.id);
      return;
    }
    const isOld = event !== undefined && now - event.at > NEWS_MS;
    const leftWaiting = after.ended !== undefined && after.state === 'waiting';
    if (!isOld && !leftWaiting && !after.dismissed) announce(after, update);
  });
});

/** Tells the user, once for each, of a `--pet` that could not be had. */
export const announceFallbacks = Effect.gen(function* () {
  const alerts = yield* Alerts;
  const reported = new Set<string>();

  yield* (yield* Stage).onSeated(({ holders, seats }: Seating) => {
    for (const { key, requestedPetId } of holders) {
      const reason = seats.get(key)?.fallbackReason;
      if (!requestedPetId || !reason || reason === 'default_broken_fallback_builtin') continue;
      if (reported.has(requestedPetId) || reported.size >= MAX_REPORTED_PETS) continue;
      reported.add(requestedPetId);
      alerts.raise({
        tone: 'notice',
        title: `The pet "${cleanLabel(requestedPetId)}" is ${reason === 'pet_broken' ? 'broken' : 'not installed'}`,
        body: 'The default pet stands in. Run "openpets pets" to see the pets you have.',
      });
    }
  });
});
