import { describe, expect, it } from 'vitest';
import { createMockContext, createTestHarness } from '../testing.ts';

const at = (time) => new Date(`2030-01-07T${time}`).getTime();

async function started(start, options = {}) {
  const harness = createTestHarness({ start }, { nowMs: at('08:00'), ...options });
  await harness.start();
  return harness;
}

const repeat = (times, call) => Array.from({ length: times }, (_, index) => call(index));

it.each([
  ['pet:speak', (ctx) => ctx.pet.speak('Hi')],
  ['pet:speak:dynamic', (ctx) => ctx.pet.speak({ text: 'Hi', dynamic: true })],
  ['pet:pin', (ctx) => ctx.ui.bubble({ text: 'Hi', pin: true })],
  ['pet:interact', (ctx) => ctx.ui.bubble({ text: 'Hi', actions: [{ id: 'a', label: 'A' }] })],
  ['pet:reaction', (ctx) => ctx.pet.setStatusReaction('waving')],
  ['ui:toast', (ctx) => ctx.ui.toast('Hi')],
  ['schedule', (ctx) => ctx.schedule.once('a', 1, () => {})],
  ['storage', (ctx) => ctx.storage.get('a')],
  ['commands', (ctx) => ctx.ui.menu.setItems([])],
  ['status', (ctx) => ctx.status.set('Hi')],
  ['events', async (ctx) => ctx.events.on('pet:clicked', () => {})],
  ['audio', (ctx) => ctx.ui.alert({ text: 'Hi', sound: 'chime' })],
  ['notify', (ctx) => ctx.ui.alert({ text: 'Hi', notify: { title: 'Hi' } })],
  ['pet:reaction', (ctx) => ctx.pet.setAnimation('waving')],
  ['events', async (ctx) => ctx.pet.onTick(() => {})],
  ['pet:move', (ctx) => ctx.pet.moveToHome()],
  ['pet:move', (ctx) => ctx.pet.followCursor({ enabled: true })],
  ['pets:read', (ctx) => ctx.pets.list()],
  ['pets:read', async (ctx) => ctx.pets.onChange(() => {})],
  ['system:metrics', (ctx) => ctx.system.metrics()],
])('needs the permission %s', async (permission, call) => {
  const others = permission === 'pet:speak' ? [] : ['pet:speak'];
  const refused = createMockContext({ permissions: others });
  await expect(call(refused.ctx)).rejects.toThrow(`"${permission}"`);
  expect(refused.harness.surface().bubbles).toEqual([]);

  const allowed = createMockContext({ permissions: [...others, permission] });
  await call(allowed.ctx);
  expect(allowed.calls.errors).toEqual([]);
});

describe('quotas', () => {
  it.each([
    ['pet actions', 60, (ctx) => ctx.pet.react('waving')],
    ['log lines', 200, (ctx) => ctx.log.info('a')],
    ['sounds', 20, (ctx) => ctx.audio.play('pop')],
    ['toasts', 20, (ctx) => ctx.ui.toast('Hi')],
    ['notifications', 10, (ctx) => ctx.notify.notify({ title: 'Hi' })],
  ])('allows %s %i times a minute, and stops the plugin at one more', async (what, most, call) => {
    const { ctx, calls, harness } = createMockContext();
    await Promise.all(repeat(most, () => call(ctx)));
    await harness.clock.advance('1m');
    await Promise.all(repeat(most, () => call(ctx)));
    await expect(call(ctx)).rejects.toThrow();
    expect(calls.errors).toEqual([`It flooded: more than ${most} ${what} in a minute.`]);
    await expect(ctx.config.get()).rejects.toThrow('flooded');
  });

  it.each([
    ['schedules', 64, (ctx, n) => ctx.schedule.once(`s${n}`, 1000, () => {})],
    ['commands', 32, (ctx, n) => ctx.commands.register({ id: `c${n}`, title: 'C' }, () => {})],
    ['subscriptions', 64, async (ctx) => ctx.events.on('pet:clicked', () => {})],
  ])('allows %s %i at once', async (what, most, call) => {
    const { ctx } = createMockContext();
    await Promise.all(repeat(most, (n) => call(ctx, n)));
    await expect(call(ctx, most)).rejects.toThrow(`more than ${most} ${what}`);
  });

  it('counts storage in all, and gives back what is deleted', async () => {
    const { ctx } = createMockContext();
    const large = 'x'.repeat(3 * 1024 * 1024);
    await ctx.storage.set('a', large);
    await ctx.storage.delete('a');
    await ctx.storage.set('b', large);
    await expect(ctx.storage.set('c', large)).rejects.toThrow('5 MiB');
  });

  it('takes no amount of clicking for a flood', async () => {
    const harness = await started((ctx) =>
      ctx.events.on('pet:clicked', () => ctx.pet.react('waving')),
    );
    for (let click = 0; click < 100; click++) await harness.emit('pet:clicked');
    expect(harness.calls.react).toHaveLength(100);
  });
});

describe('schedules', () => {
  async function runsOf(set, step) {
    const runs = [];
    await step(await started((ctx) => set(ctx.schedule, () => runs.push(Date.now()))));
    return runs;
  }

  it.each([
    [(s, run) => s.once('a', 60_000, run), ['08:01']],
    [(s, run) => s.every('a', 3_600_000, run), ['09:00', '10:00']],
    [(s, run) => s.daily('a', '09:30', run), ['09:30']],
    [(s, run) => s.daily('a', { time: '09:30', days: [0, 6] }, run), []],
    [(s, run) => s.cron('a', '15 * * * 1', run), ['08:15', '09:15']],
    [(s, run) => s.at('a', new Date(at('07:00')).toISOString(), run), ['08:00']],
    [(s, run) => s.once('a', 1, run).then(() => s.cancelAll()), []],
  ])('runs on time %#', async (set, times) => {
    expect(await runsOf(set, ({ clock }) => clock.advance('2h'))).toEqual(times.map(at));
  });

  it.each([(s, run) => s.every('a', 600_000, run), (s, run) => s.cron('a', '*/10 * * * *', run)])(
    'catches up once after sleep %#',
    async (set) => {
      const runs = await runsOf(set, ({ clock }) =>
        clock.sleep('5h').then(() => clock.advance('10m')),
      );
      expect(runs).toEqual([at('13:00'), at('13:10')]);
    },
  );

  it('refuses an interval under ten minutes', async () => {
    await expect(createMockContext().ctx.schedule.every('a', 599_999, () => {})).rejects.toThrow(
      '600000',
    );
  });
});

describe('bubbles', () => {
  const texts = (harness) => harness.surface().bubbles.map(({ text }) => text);

  it('times out a plain one, keeps an alert, and has one pinned place', async () => {
    const reasons = [];
    const harness = await started(async (ctx) => {
      for (const bubble of ['Plain', { text: 'Old', pin: true }, { text: 'New', pin: true }]) {
        (await ctx.pet.speak(bubble)).onDismiss((reason) => reasons.push(reason));
      }
      await ctx.ui.alert('Alert');
    });
    await harness.clock.advance('1h');
    expect(texts(harness)).toEqual(['New', 'Alert']);
    expect(reasons).toEqual(['replaced', 'timeout']);
  });

  it('keeps the latest eight', async () => {
    const harness = await started((ctx) => repeat(10, (n) => ctx.ui.alert(`Alert ${n}`)));
    expect(texts(harness)).toEqual(repeat(8, (n) => `Alert ${n + 2}`));
  });

  it('checks what is typed before the plugin gets it', async () => {
    const answers = [];
    const harness = await started(async (ctx) => {
      const bubble = await ctx.ui.bubble({ input: { id: 'cups', type: 'number', max: 5 } });
      bubble.onSubmit((values) => answers.push(values));
    });
    const { id } = harness.calls.bubbles[0].handle;
    await expect(harness.fireBubbleSubmit(id, { cups: 9 })).rejects.toThrow('at most 5');
    await harness.fireBubbleSubmit(id, { cups: 2 });
    expect(answers).toEqual([{ cups: 2 }]);
    expect(harness.calls.dismissedBubbles).toEqual([id]);
  });

  it('lets only a pinned text have several lines, each of which keeps the speech rules', async () => {
    const { ctx, harness } = createMockContext();
    const pin = (text) => ctx.ui.bubble({ text, pin: true });
    await pin('Food 80\nRest 60');
    for (const text of ['a\n\nb', 'a\nb\nc\nd\ne', 'a\nhttps://example.com']) {
      await expect(pin(text)).rejects.toMatchObject({ name: 'Refusal' });
    }
    await expect(ctx.pet.speak('a\nb')).rejects.toThrow('one line');
    expect(texts(harness)).toEqual(['Food 80\nRest 60']);
  });

  it('shows an alert whose sound fails, and takes its text for the notification', async () => {
    const harness = await started((ctx) => ctx.ui.alert({ text: 'Tea', sound: 7, notify: true }));
    expect(texts(harness)).toEqual(['Tea']);
    expect(harness.calls.notifications).toMatchObject([{ title: 'Tea' }]);
    expect(harness.calls.logs).toMatchObject([
      { text: expect.stringContaining('sound was refused') },
    ]);
  });

  it('redacts keys in dynamic text', async () => {
    const text = `See /tmp/a with ghp_${'a1B2'.repeat(9)} now`;
    const harness = await started((ctx) => ctx.pet.speak({ text, dynamic: true }));
    expect(texts(harness)).toEqual(['See /tmp/a with [redacted] now']);
  });
});

describe('failure', () => {
  const echo = (ctx) => {
    const form = { fields: [{ id: 'line', type: 'text', required: true }] };
    return ctx.commands.register({ id: 'echo', title: 'Echo', form }, ({ line }) =>
      ctx.pet.speak(line),
    );
  };

  it('fails a command whose text breaks the speech rules, and goes on', async () => {
    const harness = await started(echo);
    await expect(harness.runCommand('echo')).rejects.toThrow('line is missing');
    await expect(harness.runCommand('echo', { line: 'https://example.com' })).rejects.toThrow(
      'link',
    );
    await harness.runCommand('echo', { line: 'Hello' });
    expect(harness.calls.speak).toEqual(['Hello']);
  });

  it('fails only the command that throws, even once its time is up', async () => {
    const harness = await started(async (ctx) => {
      await echo(ctx);
      await ctx.commands.register({ id: 'zero', title: 'Zero' }, async ({ delayMs }) => {
        await new Promise((resolve) => setTimeout(resolve, delayMs));
        throw new Error('Give it a minute or more.');
      });
    });
    await expect(harness.runCommand('zero')).rejects.toThrow(/^Give it a minute or more\.$/);
    await expect(harness.runCommand('zero', { delayMs: 6000 })).rejects.toThrow('within 5 s');
    await harness.clock.advance('1m');
    await harness.runCommand('echo', { line: 'Hello' });
    expect(harness.calls.logs.filter(({ level }) => level === 'warn')).toHaveLength(2);
  });

  it('stops a plugin whose handler throws, and runs nothing of it afterwards', async () => {
    const harness = await started(async (ctx) => {
      await ctx.schedule.once('bad', 1, () => null.field);
      await ctx.schedule.once('later', 2, () => ctx.pet.speak('Still here'));
    });
    await harness.clock.advance('1s');
    expect(harness.calls.errors).toEqual([expect.stringMatching(/^It threw TypeError/)]);
    expect(harness.calls.speak).toEqual([]);
  });

  it('logs once why each call that nobody awaits has failed', async () => {
    const harness = await started((ctx) => {
      void ctx.pet.react('fly');
      void ctx.schedule.once('tea', 1000);
      void ctx.storage.set('cups', 1n);
    });
    expect(harness.calls.logs.map(({ text }) => text)).toEqual([
      expect.stringContaining('pet.react was refused'),
      expect.stringContaining('needs a handler function'),
      expect.stringContaining('BigInt'),
    ]);
  });

  it('gives a start ten seconds and a command five', async () => {
    const forever = () => new Promise(() => {});
    await expect(started(forever)).rejects.toThrow('within 10 s');
    const harness = await started((ctx) => ctx.commands.register({ id: 'a', title: 'A' }, forever));
    await expect(harness.runCommand('a')).rejects.toThrow('within 5 s');
  });

  it('refuses an event that it would never send', () => {
    expect(() => createMockContext().ctx.events.on('screen:lost', () => {})).toThrow('no event');
  });
});

it('orders commands by priority, and takes either spelling of multiSelect', async () => {
  const { ctx, harness } = createMockContext();
  const form = { fields: [{ id: 'days', type: 'multiselect', options: ['Mon'] }] };
  await ctx.commands.register({ id: 'usual', title: 'A', form }, () => {});
  await ctx.commands.register({ id: 'first', title: 'B', priority: 5 }, () => {});
  expect(harness.surface().commands).toMatchObject([
    { id: 'first' },
    { id: 'usual', form: { fields: [{ type: 'multiSelect' }] } },
  ]);
});

it('tells of the system, and of each change between online and offline', async () => {
  const { ctx, harness } = createMockContext({ locale: 'ja' });
  const heard = [];
  for (const name of ['online', 'offline']) ctx.events.on(name, () => heard.push(name));
  for (const online of [true, false, false, true]) {
    harness.system.set({ online });
    await harness.clock.advance('30s');
  }
  harness.system.setMetrics({ cpuPercent: 93 });
  expect(heard).toEqual(['offline', 'online']);
  expect(await ctx.system.info()).toMatchObject({ locale: 'ja', online: true });
  expect(await ctx.system.metrics()).toMatchObject({ cpuPercent: 93 });
});

it('checks a capability before it keeps it', async () => {
  const { ctx, calls } = createMockContext({ permissions: [] });
  const register = (inputSchema, more) =>
    ctx.assistant.registerCapability({ id: 'a', description: 'A', inputSchema, ...more }, () => {});
  const holding = (inner) => ({ type: 'object', properties: { inner } });
  const nested = (levels) => (levels === 1 ? { type: 'null' } : holding(nested(levels - 1)));

  await expect(register({ type: 'string' })).rejects.toThrow('type object');
  await expect(register(holding({ type: 'array' }))).rejects.toThrow('items is needed');
  await expect(register(holding({ type: 'string', pattern: 'a' }))).rejects.toThrow('pattern');
  await expect(register(nested(7))).rejects.toThrow('6 levels');
  await expect(register(nested(2), { title: 'A' })).rejects.toThrow('title is not a known field');
  await register(nested(6));
  expect([...calls.capabilities.keys()]).toEqual(['a']);
  await ctx.assistant.unregisterCapability('a');
  expect(calls.capabilities.size).toBe(0);
});

it('tells listeners of settings, storage and the menu until they unsubscribe', async () => {
  const heard = [];
  const harness = await started(
    async (ctx) => {
      const stop = ctx.config.onChange((config) => (heard.push(config), stop()));
      ctx.storage.subscribe('picked', (value) => heard.push(value));
      ctx.ui.menu.onSelect((id) => ctx.storage.set('picked', `$t:${id}`));
      await ctx.ui.menu.setItems([{ id: 'tea', title: '$t:tea' }]);
    },
    { locales: { en: { tea: 'Tea' } } },
  );
  await harness.setConfig({ a: 1 });
  await harness.setConfig({ a: 2 });
  await harness.selectMenuItem('tea');
  expect(heard).toEqual([{ a: 1 }, '$t:tea']);
  expect(harness.calls.menuItems).toMatchObject([{ title: 'Tea' }]);
});

it.each([
  (h) => h.expectSpoke('Bye'),
  (h) => h.expectReacted('error'),
  (h) => h.expectBubble({ text: 'Hi', sticky: true }),
  (h) => h.expectScheduled('a'),
  (h) => h.expectStored('a', 2),
  (h) => h.expectNotified(),
  (h) => h.expectNoErrors(),
])('has assertions that can fail %#', async (assertion) => {
  const harness = await started((ctx) => [
    ctx.pet.speak('Hi'),
    ctx.storage.set('a', 1),
    ctx.pet.react('fly'),
  ]);
  expect(() => assertion(harness)).toThrow(expect.objectContaining({ code: 'ERR_ASSERTION' }));
});
