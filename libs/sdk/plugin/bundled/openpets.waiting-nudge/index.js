/** @typedef {{ minutes: number, repeatMinutes: number, notify: boolean, sound?: string }} Config */
/** @typedef {import('../../src/index.ts').OpenPetsContext<Config>} Context */
/** @typedef {import('../../src/index.ts').SessionChanged} Session */
/** @typedef {{ session: Session, nudgedAt?: number, snoozedUntil?: number }} Wait */
/** @typedef {{ id: string, since: number, until: number }} Snooze */

const MINUTE = 60_000;
const SNOOZE_MINUTES = 15;
/** Sessions change in bursts, and one look after each burst is enough. */
const SETTLE_MS = 250;

/**
 * @param {Wait} wait
 * @param {Config} config
 */
function dueAt({ session, nudgedAt, snoozedUntil }, { minutes, repeatMinutes }) {
  if (session.silenced) return Infinity;
  if (snoozedUntil) return snoozedUntil;
  if (!nudgedAt) return session.since + minutes * MINUTE;
  return repeatMinutes > 0 ? nudgedAt + repeatMinutes * MINUTE : Infinity;
}

/**
 * A label may break the speech rules, so it goes in the heading and not in the text.
 * @param {Context} ctx
 * @param {Session} longest
 * @param {number} count How many others wait.
 */
function wording(ctx, { agentName, label, need, since }, count) {
  const minutes = Math.round((Date.now() - since) / MINUTE);
  const text = ctx.t(need === 'question' ? 'waiting.question' : 'waiting.approval', { minutes });
  const heading = label.startsWith(agentName) ? label : `${agentName} · ${label}`;
  return {
    indicator: { label: heading.slice(0, 80), icon: 'bell' },
    text: count > 0 ? ctx.t(count === 1 ? 'others.one' : 'others.many', { text, count }) : text,
  };
}

/**
 * @param {Context} ctx
 * @param {number} waiting
 * @param {number} snoozed
 */
function statusText(ctx, waiting, snoozed) {
  if (waiting === 0) return ctx.t('status.none');
  return ctx.t(snoozed > 0 ? 'status.snoozed' : 'status.waiting', { waiting, snoozed });
}

class Nudger {
  /** @type {Map<string, Wait>} */
  waits = new Map();
  /** @type {import('../../src/index.ts').BubbleHandle | undefined} */
  shown;
  lastNudgeAt = -Infinity;
  settling = false;

  /**
   * @param {Context} ctx
   * @param {Snooze[]} snoozes Those that were running when the plugin last stopped.
   */
  constructor(ctx, snoozes) {
    this.ctx = ctx;
    this.earlierSnoozes = snoozes;
  }

  /**
   * What is known of the session's present wait. A session is also heard of again in the middle of
   * one, when its name changes or it is silenced.
   * @param {Session} session
   * @returns {Wait}
   */
  waitOf(session) {
    const known = this.waits.get(session.id);
    if (known?.session.since === session.since) return { ...known, session };
    const snooze = this.earlierSnoozes.find(
      ({ id, since }) => id === session.id && since === session.since,
    );
    return { session, snoozedUntil: snooze?.until };
  }

  /** @returns {Snooze[]} */
  snoozes() {
    return [...this.waits.values()].flatMap(({ session: { id, since }, snoozedUntil: until }) =>
      until ? [{ id, since, until }] : [],
    );
  }

  /** @param {Session} session */
  hear(session) {
    if (session.state === 'waiting') this.waits.set(session.id, this.waitOf(session));
    else if (!this.waits.delete(session.id)) return;
    if (this.settling) return;
    this.settling = true;
    setTimeout(() => {
      this.settling = false;
      return this.plan();
    }, SETTLE_MS);
  }

  /** The waits that have had a nudge and are neither snoozed nor silenced, longest first. */
  overdue() {
    return [...this.waits.values()]
      .filter(
        ({ session, nudgedAt, snoozedUntil }) => nudgedAt && !snoozedUntil && !session.silenced,
      )
      .sort((a, b) => a.session.since - b.session.since);
  }

  async plan() {
    const { ctx, waits, shown } = this;
    const [longest, ...others] = this.overdue();
    if (!longest) await shown?.dismiss();
    else await shown?.update(wording(ctx, longest.session, others.length));
    await ctx.status.set(statusText(ctx, waits.size, this.snoozes().length));

    const config = await ctx.config.get();
    const due = Math.min(...[...waits.values()].map((wait) => dueAt(wait, config)));
    if (shown && longest) await ctx.schedule.once('refresh', MINUTE, () => this.plan());
    if (due === Infinity) return ctx.schedule.cancel('nudge');
    // Agents that come due together share a nudge.
    await ctx.schedule.at('nudge', Math.max(due, this.lastNudgeAt + MINUTE), () => this.nudge());
  }

  async nudge() {
    const { ctx } = this;
    const config = await ctx.config.get();
    const now = Date.now();
    const due = [...this.waits.values()].filter((wait) => dueAt(wait, config) <= now);
    for (const wait of due) Object.assign(wait, { nudgedAt: now, snoozedUntil: undefined });
    const [longest, ...others] = this.overdue();
    if (due.length === 0 || !longest) return this.plan();

    this.lastNudgeAt = now;
    const words = wording(ctx, longest.session, others.length);
    await this.shown?.dismiss();
    const handle = await ctx.ui.alert({
      ...words,
      tone: 'warning',
      sound: config.sound,
      notify: config.notify
        ? { title: '$t:notification', body: words.text, sessionId: longest.session.id }
        : undefined,
      actions: [{ id: 'snooze', label: ctx.t('snooze', { minutes: SNOOZE_MINUTES }) }],
    });
    this.shown = handle;
    handle.onAction(() => this.snooze());
    handle.onDismiss(() => {
      if (this.shown === handle) this.shown = undefined;
    });
    await this.plan();
  }

  async snooze() {
    for (const wait of this.overdue()) wait.snoozedUntil = Date.now() + SNOOZE_MINUTES * MINUTE;
    await this.ctx.storage.set('snoozes', this.snoozes());
    await this.plan();
  }
}

/** @param {import('../../src/index.ts').OpenPetsPluginApi<Config>} api */
export function register(api) {
  api.register({
    async start(ctx) {
      const snoozes = /** @type {Snooze[] | undefined} */ (await ctx.storage.get('snoozes'));
      const nudger = new Nudger(ctx, snoozes ?? []);
      ctx.events.on('session:changed', (session) => nudger.hear(session));
      ctx.config.onChange(() => nudger.plan());
      await nudger.plan();
    },
  });
}
