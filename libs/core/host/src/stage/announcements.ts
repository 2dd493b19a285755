import {
  type CooldownKey,
  type CooldownLog,
  cleanLabel,
  coolingDown,
  pickHookSpeech,
} from '@open-pets/agent-events';
import {
  type Session,
  isListed,
  isShortHeadlessRun,
  reactionOf,
} from '@open-pets/agent-events/sessions';
import { type SpeechCategory, wantsAttention } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import { type SessionUpdate, Sessions } from '../sessions/service.ts';
import { SettingsStore } from '../settings.ts';
import { Whereabouts } from '../whereabouts.ts';
import { alertFor } from './alert-words.ts';
import { Alerts } from './alerts.ts';
import type { Overlay } from './overlays.ts';
import type { Seating } from './seating.ts';
import { Stage } from './service.ts';

/** An event this old was kept while the host was away. It sets the state, but is not news. */
const NEWS_MS = 30_000;
/** A request that a hook or a reviewer answers is over within this, and nobody need be called for it. */
const WAIT_MUST_LAST_MS = 400;
const MAX_REMEMBERED_NEWS = 32;
const MAX_REPORTED_PETS = 200;

/** What has been announced for one session. */
interface Told {
  readonly cooldowns: CooldownLog;
  news: string[];
}

/** Names the request or the outcome that a session has for the user. */
function newsOf({ status }: Session): string | undefined {
  return wantsAttention(status.state) ? `${status.state} ${status.raisedAt}` : undefined;
}

function isLate({ sent, now }: SessionUpdate): boolean {
  return sent !== undefined && 'at' in sent && now - sent.at > NEWS_MS;
}

/** Turns changes of state into one-shot animations, stock lines and alerts. Cooldowns apply here. */
export const announceSessions = Effect.gen(function* () {
  const stage = yield* Stage;
  const alerts = yield* Alerts;
  const sessions = yield* Sessions;
  const settings = yield* SettingsStore;
  const whereabouts = yield* Whereabouts;
  const runLater = yield* FiberSet.makeRuntime<never, void, never>();
  const toldBySession = new Map<string, Told>();
  for (const session of sessions.all.values()) {
    const news = newsOf(session);
    if (news) toldBySession.set(session.id, { cooldowns: {}, news: [news] });
  }

  /** True the first time that it is asked about this request or outcome. */
  function isNews(session: Session, told: Told): boolean {
    const news = newsOf(session);
    if (!news || !wantsAttention(session.state) || told.news.includes(news)) return false;
    told.news = [...told.news, news].slice(-MAX_REMEMBERED_NEWS);
    return true;
  }

  function raiseAlert(session: Session): void {
    const alert = alertFor(stage.rowOf(session), settings.t);
    if (alert && !session.alertsMuted) alerts.raise(alert);
  }

  function alertIfItLasts(asking: Session): void {
    const check = Effect.sync(() => {
      const session = sessions.all.get(asking.id);
      if (session && isListed(session) && newsOf(session) === newsOf(asking)) raiseAlert(session);
    });
    if (!alerts.isSilenced()) runLater(Effect.delay(check, WAIT_MUST_LAST_MS));
  }

  /** A turn that ends before the user's eyes has been seen. */
  const alertUnlessWatched = Effect.fnUntraced(function* (finished: Session) {
    // The update that brought the news reaches every other listener first.
    yield* Effect.yieldNow;
    if (!(yield* whereabouts.isInView(finished.id))) {
      if (!isShortHeadlessRun(finished)) raiseAlert(finished);
    } else if (newsOf(sessions.all.get(finished.id) ?? finished) === newsOf(finished)) {
      yield* sessions.act(finished.id, { type: 'seen' });
    }
  });

  function announce(
    session: Session,
    told: Told,
    { sent, now }: SessionUpdate,
    hasNews: boolean,
  ): void {
    const reaction = reactionOf(session);
    const play = (key: CooldownKey, overlay: Overlay): void => {
      if (reaction === 'idle' || coolingDown(told.cooldowns, key, now)) return;
      stage.play(stage.rowOf(session).petId, overlay, session.id);
    };
    const speak = (category: SpeechCategory): void =>
      play(`speech:${category}`, {
        bubble: { text: pickHookSpeech(category, Math.random, settings.language()) },
      });

    if (sent?.speech) speak(sent.speech);
    if (!hasNews) return;
    if (session.state === 'waiting') return alertIfItLasts(session);
    play(`reaction:${reaction}`, { reaction });
    if (session.state === 'failed') speak('error');
    runLater(alertUnlessWatched(session));
  }

  yield* sessions.onUpdate((update) => {
    const { before, after } = update;
    if (!after) {
      if (before) toldBySession.delete(before.id);
      return;
    }
    const told = toldBySession.get(after.id) ?? { cooldowns: {}, news: [] };
    toldBySession.set(after.id, told);
    const hasNews = isNews(after, told);
    if (!isLate(update) && !after.dismissed) announce(after, told, update, hasNews);
  });
});

/** Tells the user, once for each, of a `--pet` that could not be had. */
export const announceFallbacks = Effect.gen(function* () {
  const alerts = yield* Alerts;
  const { t } = yield* SettingsStore;
  const reported = new Set<string>();

  yield* (yield* Stage).onSeated(({ holders, seats }: Seating) => {
    for (const { key, requestedPetId } of holders) {
      const reason = seats.get(key)?.fallbackReason;
      if (!requestedPetId || !reason || reason === 'default_broken_fallback_builtin') continue;
      if (reported.has(requestedPetId) || reported.size >= MAX_REPORTED_PETS) continue;
      reported.add(requestedPetId);
      alerts.raise({
        tone: 'notice',
        title: t(reason === 'pet_broken' ? 'host.pet.broken' : 'host.pet.missing', {
          pet: cleanLabel(requestedPetId),
        }),
        body: t('host.pet.standIn'),
      });
    }
  });
});
