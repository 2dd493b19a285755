/** @typedef {{ focusMinutes: number, breakMinutes: number, longBreakMinutes: number, sound?: string }} Config */
/** @typedef {import('../../src/index.ts').OpenPetsContext<Config>} Context */
/** @typedef {import('../../src/index.ts').BubbleHandle} BubbleHandle */
/**
 * A running round has `endsAt`; a paused one has `leftMs` instead.
 * @typedef {{ kind: 'focus' | 'break', totalMs: number, endsAt?: number, leftMs?: number, label?: string }} Round
 */

const MINUTE = 60_000;
const ROUNDS_PER_LONG_BREAK = 4;

const today = () => new Date().toDateString();

/** @param {Round} round */
const timeLeft = (round) => round.leftMs ?? (round.endsAt ?? 0) - Date.now();

/**
 * @param {Context} ctx
 * @param {Round} round
 */
function caption(ctx, round) {
  const minutes = Math.ceil(timeLeft(round) / MINUTE);
  return ctx.t(`left.${round.endsAt ? round.kind : 'paused'}`, { minutes });
}

/**
 * @param {Context} ctx
 * @param {Round} round
 * @returns {import('../../src/index.ts').Bubble}
 */
function panel(ctx, round) {
  const focusing = round.kind === 'focus';
  const value = 100 * (1 - timeLeft(round) / round.totalMs);
  return {
    pin: true,
    indicator: { label: round.label, icon: focusing ? 'focus' : 'coffee' },
    hud: { items: [{ label: caption(ctx, round), value, tone: focusing ? 'blue' : 'green' }] },
    actions: [
      { id: 'toggle', label: round.endsAt ? '$t:pause' : '$t:resume', dismissesBubble: false },
      { id: 'stop', label: '$t:stop' },
    ],
  };
}

class FocusTimer {
  /** @type {Round | undefined} */
  round;
  /** @type {BubbleHandle | undefined} */
  pinned;
  /** @type {BubbleHandle | undefined} */
  alert;

  /** @param {Context} ctx */
  constructor(ctx) {
    this.ctx = ctx;
  }

  /**
   * @param {Round['kind']} kind
   * @param {number} minutes
   * @param {string} [label]
   */
  async begin(kind, minutes, label) {
    const totalMs = minutes * MINUTE;
    await this.alert?.dismiss();
    await this.enter({ kind, totalMs, endsAt: Date.now() + totalMs, label });
  }

  async beginFocus() {
    await this.begin('focus', (await this.ctx.config.get()).focusMinutes);
  }

  async toggle() {
    if (!this.round) return;
    const { endsAt, leftMs, ...rest } = this.round;
    const left = timeLeft(this.round);
    await this.enter(endsAt ? { ...rest, leftMs: left } : { ...rest, endsAt: Date.now() + left });
  }

  /** @param {Round | undefined} round */
  async enter(round) {
    this.round = round;
    await this.ctx.storage.set('round', round);
    await this.ctx.schedule.cancel('tick');
    await this.offerCommands();
    await this.tick();
    await (this.round ? this.showPanel() : this.pinned?.dismiss());
  }

  /** Runs each time that the number of minutes left changes. */
  async tick() {
    const { ctx, round } = this;
    if (!round) return ctx.status.set(ctx.t('today', { rounds: await this.roundsToday() }));
    const left = timeLeft(round);
    if (left <= 0) return this.finish(round);

    await ctx.status.set(caption(ctx, round));
    await this.pinned?.update(panel(ctx, round));
    if (round.endsAt) await ctx.schedule.once('tick', left % MINUTE || MINUTE, () => this.tick());
  }

  async showPanel() {
    if (this.pinned || !this.round) return;
    this.pinned = await this.ctx.ui.bubble(panel(this.ctx, this.round));
    this.pinned.onAction((action) => (action === 'stop' ? this.enter(undefined) : this.toggle()));
    this.pinned.onDismiss(() => (this.pinned = undefined));
  }

  async roundsToday() {
    /** @type {{ day: string, rounds: number } | undefined} */
    const tally = await this.ctx.storage.get('tally');
    return tally?.day === today() ? tally.rounds : 0;
  }

  /** @param {Round} round */
  async finish(round) {
    const { ctx } = this;
    const config = await ctx.config.get();
    if (round.kind === 'break') {
      await this.enter(undefined);
      return this.ring('$t:over.break', '$t:offer.focus', () => this.beginFocus());
    }
    const rounds = (await this.roundsToday()) + 1;
    const rest = rounds % ROUNDS_PER_LONG_BREAK ? config.breakMinutes : config.longBreakMinutes;
    await ctx.storage.set('tally', { day: today(), rounds });
    await this.enter(undefined);
    await ctx.pet.react('celebrating');
    await this.ring(ctx.t('over.focus', { rounds }), ctx.t('offer.break', { minutes: rest }), () =>
      this.begin('break', rest),
    );
  }

  /**
   * @param {string} text
   * @param {string} offer
   * @param {() => Promise<void>} accept
   */
  async ring(text, offer, accept) {
    this.alert = await this.ctx.ui.alert({
      text,
      icon: 'timer',
      tone: 'success',
      sound: (await this.ctx.config.get()).sound,
      notify: { title: '$t:over.title', body: text },
      actions: [
        { id: 'accept', label: offer, style: 'primary' },
        { id: 'later', label: '$t:offer.later' },
      ],
    });
    this.alert.onAction((action) => action === 'accept' && accept());
  }

  /** The menu holds only what makes sense now. */
  async offerCommands() {
    const { commands, config } = this.ctx;
    for (const id of ['start', 'custom', 'toggle', 'show', 'stop']) await commands.unregister(id);
    if (this.round) {
      const title = this.round.endsAt ? '$t:command.pause' : '$t:command.resume';
      await commands.register({ id: 'toggle', title }, () => this.toggle());
      await commands.register({ id: 'show', title: '$t:command.show' }, () => this.showPanel());
      await commands.register({ id: 'stop', title: '$t:command.stop' }, () =>
        this.enter(undefined),
      );
      return;
    }
    const { focusMinutes } = await config.get();
    /** @type {import('../../src/index.ts').FormField[]} */
    const fields = [
      {
        id: 'minutes',
        type: 'number',
        label: '$t:form.minutes',
        default: focusMinutes,
        required: true,
        min: 1,
        max: 240,
      },
      {
        id: 'label',
        type: 'text',
        label: '$t:form.label',
        placeholder: '$t:form.optional',
        maxLength: 40,
      },
    ];
    const title = this.ctx.t('command.start', { minutes: focusMinutes });
    await commands.register({ id: 'start', title }, () => this.beginFocus());
    await commands.register(
      { id: 'custom', title: '$t:command.custom', form: { fields, submitLabel: '$t:form.submit' } },
      ({ minutes, label }) => this.begin('focus', Number(minutes), String(label ?? '').trim()),
    );
  }
}

/** @param {import('../../src/index.ts').OpenPetsPluginApi<Config>} api */
export function register(api) {
  api.register({
    async start(ctx) {
      const timer = new FocusTimer(ctx);
      ctx.config.onChange(() => timer.offerCommands());
      await ctx.schedule.daily('new-day', '00:00', () => timer.tick());
      await timer.enter(await ctx.storage.get('round'));
    },
  });
}
