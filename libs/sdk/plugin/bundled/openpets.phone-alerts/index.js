/** @typedef {{ address?: string, service: string, token?: string, minutes: number, sendLabel: boolean }} Config */
/** @typedef {import('../../src/index.ts').OpenPetsContext<Config>} Context */
/** @typedef {import('../../src/index.ts').SessionChanged} Session */
/** @typedef {{ text: string, sessions: object[] }} Message */
/** @typedef {{ reason: string, mayPass: boolean, retryAfterMs?: number }} Failure */

const MINUTE = 60_000;
/** Sessions change in bursts, and one look after each burst is enough. */
const SETTLE_MS = 250;
/** Each retry waits twice as long as the one before, between these bounds. */
const RETRY_MS = { first: 30_000, longest: 10 * MINUTE };
const LONGEST_RETRY_AFTER_MS = 60 * MINUTE;
/** A failure that may pass shows above the pet only once it has happened this often. */
const TRIES_BEFORE_WARNING = 3;
const MAX_LINES = 10;
const REMEMBERED_WAITS = 1000;

/** @param {Session} session */
const waitKey = ({ id, since }) => `${id} ${since}`;

/**
 * All that leaves the computer about these sessions.
 * @param {Context} ctx
 * @param {Session[]} waiting
 * @param {Config} config
 * @returns {Message}
 */
function messageAbout(ctx, waiting, { sendLabel }) {
  const sessions = waiting.map(({ agentName, state, need, detail, label, since }) => ({
    agent: agentName,
    state,
    need,
    confirmed: detail !== 'unconfirmed',
    minutes: Math.round((Date.now() - since) / MINUTE),
    label: sendLabel ? label : undefined,
  }));
  const lines = sessions.slice(0, MAX_LINES).map(({ agent, label, need, confirmed, minutes }) => {
    const name = !label || label.startsWith(agent) ? label || agent : `${agent} · ${label}`;
    const line = need === 'question' ? 'line.question' : 'line.approval';
    return ctx.t(confirmed ? line : 'line.unconfirmed', { name, minutes });
  });
  const count = sessions.length - lines.length;
  if (count > 0) lines.push(ctx.t('line.more', { count }));
  return { text: lines.join('\n'), sessions };
}

/**
 * @param {Context} ctx
 * @param {Message} message
 * @param {Config} config
 * @returns {Promise<Failure | undefined>}
 */
async function post(ctx, message, { address = '', service, token }) {
  const isNtfy = service === 'ntfy';
  const headers = {
    'content-type': isNtfy ? 'text/plain; charset=utf-8' : 'application/json',
    ...(isNtfy && { title: 'OpenPets' }),
    ...(token && { authorization: `Bearer ${token.trim()}` }),
  };
  const body = isNtfy ? message.text : JSON.stringify(message);
  try {
    const reply = await ctx.net.fetch(address, { method: 'POST', headers, body });
    if (reply.ok) return undefined;
    const { status } = reply;
    return {
      reason: ctx.t([401, 403].includes(status) ? 'failure.token' : 'failure.status', { status }),
      mayPass: status >= 500 || [408, 429].includes(status),
      retryAfterMs: Math.min(Number(reply.headers['retry-after']) * 1000, LONGEST_RETRY_AFTER_MS),
    };
  } catch (error) {
    const { name, message: reason } = /** @type {Error} */ (error);
    return { reason, mayPass: name === 'Refusal' };
  }
}

class PhoneAlerts {
  /** @type {Map<string, Session>} */
  waiting = new Map();
  /**
   * The waits whose alert the server has refused for good.
   * @type {Set<string>}
   */
  refused = new Set();
  /** @type {Failure | undefined} */
  failure;
  /** @type {import('../../src/index.ts').BubbleHandle | undefined} */
  warning;
  tries = 0;
  notBefore = 0;
  sending = false;
  settling = false;

  /**
   * @param {Context} ctx
   * @param {string[]} sent The waits that have had their alert, which a restart must not repeat.
   */
  constructor(ctx, sent) {
    this.ctx = ctx;
    this.sent = new Set(sent);
  }

  /** @param {Session} session */
  hear(session) {
    if (session.state === 'waiting' && !session.silenced) this.waiting.set(session.id, session);
    else if (!this.waiting.delete(session.id)) return;
    if (this.settling) return;
    this.settling = true;
    setTimeout(() => {
      this.settling = false;
      return this.plan();
    }, SETTLE_MS);
  }

  /** The waits that still need an alert, longest first. */
  unsent() {
    return [...this.waiting.values()]
      .filter((session) => !this.sent.has(waitKey(session)) && !this.refused.has(waitKey(session)))
      .sort((a, b) => a.since - b.since);
  }

  async plan() {
    const { ctx, failure } = this;
    const { address, minutes } = await ctx.config.get();
    const [longest] = this.unsent();
    if (!longest) this.tries = 0;

    if (!address) await ctx.status.set({ text: '$t:status.noAddress', tone: 'warning' });
    else if (!failure) await ctx.status.set(ctx.t('status.ready', { minutes }));
    else {
      const key = this.tries > 0 && failure.mayPass ? 'status.retrying' : 'status.failed';
      await ctx.status.set({ text: ctx.t(key, { reason: failure.reason }), tone: 'error' });
    }

    if (!address || !longest || this.sending) return ctx.schedule.cancel('send');
    const due = Math.max(longest.since + minutes * MINUTE, this.notBefore);
    await ctx.schedule.at('send', due, () => this.send());
  }

  async send() {
    const { ctx } = this;
    const config = await ctx.config.get();
    const due = this.unsent().filter(({ since }) => since + config.minutes * MINUTE <= Date.now());
    if (due.length === 0 || this.sending) return this.plan();

    this.sending = true;
    const failure = await post(ctx, messageAbout(ctx, due, config), config);
    this.sending = false;
    await (failure ? this.failed(due, failure) : this.delivered(due));
    await this.plan();
  }

  /** @param {Session[]} sessions */
  async delivered(sessions) {
    await this.forgetFailure();
    this.sent = new Set([...this.sent, ...sessions.map(waitKey)].slice(-REMEMBERED_WAITS));
    // Agents that come due close together share the next alert.
    this.notBefore = Date.now() + MINUTE;
    await this.ctx.storage.set('sent', [...this.sent]);
  }

  /**
   * @param {Session[]} sessions
   * @param {Failure} failure
   */
  async failed(sessions, failure) {
    const pause = Math.min(RETRY_MS.first * 2 ** this.tries, RETRY_MS.longest);
    this.failure = failure;
    this.tries += 1;
    this.notBefore = Date.now() + Math.max(pause, failure.retryAfterMs || 0);
    if (!failure.mayPass) for (const session of sessions) this.refused.add(waitKey(session));
    if (failure.mayPass && this.tries !== TRIES_BEFORE_WARNING) return;

    await this.warning?.dismiss();
    this.warning = await this.ctx.ui.alert({ text: '$t:warning', tone: 'error' });
  }

  /** What was refused before gets another try. */
  async forgetFailure() {
    Object.assign(this, { failure: undefined, tries: 0, notBefore: 0 });
    this.refused.clear();
    await this.warning?.dismiss();
  }

  async test() {
    const { ctx } = this;
    const config = await ctx.config.get();
    if (!config.address) throw new Error(ctx.t('status.noAddress'));
    const failure = await post(ctx, { text: ctx.t('test.message'), sessions: [] }, config);
    if (failure) this.failure = failure;
    else await this.forgetFailure();
    await this.plan();
    if (failure) throw new Error(failure.reason);
    await ctx.status.set({ text: '$t:test.sent', tone: 'success' });
  }
}

/** @param {import('../../src/index.ts').OpenPetsPluginApi<Config>} api */
export function register(api) {
  api.register({
    async start(ctx) {
      const sent = /** @type {string[] | undefined} */ (await ctx.storage.get('sent'));
      const alerts = new PhoneAlerts(ctx, sent ?? []);
      ctx.events.on('session:changed', (session) => alerts.hear(session));
      ctx.config.onChange(() => alerts.forgetFailure().then(() => alerts.plan()));
      const command = { id: 'test', title: '$t:test.command', timeoutMs: 15_000 };
      await ctx.commands.register(command, () => alerts.test());
      await alerts.plan();
    },
  });
}
