import { VERSION } from '@open-pets/protocol';
import { lacks } from '@open-pets/testing/browser';
import { describe, expect, it } from 'vitest';
import { useProduct } from '../../test/pages.ts';
import { EVALUATOR, addCompanion, evaluate } from './companions.ts';

const ID = 'test.curious';
const permissions = [
  'commands',
  'events',
  'pet:reaction',
  'pet:move',
  'pets:read',
  'system:metrics',
];

describe.skipIf(lacks('chromium'))('a plugin with no desktop shell', () => {
  const startProduct = useProduct();

  async function start(options) {
    const product = await startProduct(options);
    await addCompanion(product.sandbox, { id: ID, permissions, start: EVALUATOR });
    return { ...product, run: (code) => evaluate(product.host, ID, code) };
  }

  it('learns of the system, in the language that is set and the pages’ theme', async () => {
    const { host, open, run } = await start({ colorScheme: 'dark' });
    await host.call('settings.update', { language: 'ja' });
    await open('pet');
    await expect
      .poll(() => run('ctx.system.info()'))
      .toEqual({
        platform: 'linux',
        locale: 'ja',
        timezone: expect.any(String),
        theme: 'dark',
        appVersion: VERSION,
        online: expect.any(Boolean),
      });
    expect(await run(`new Intl.RelativeTimeFormat().format(-3, 'minute')`)).toBe('3 分前');

    const { cpuPercent, memUsedPercent } = await run('ctx.system.metrics()');
    expect([cpuPercent >= 0, cpuPercent <= 100, memUsedPercent > 0]).toEqual([true, true, true]);
    const capability = `{ id: 'a', description: 'A', inputSchema: { type: 'object' } }`;
    expect(await run(`ctx.assistant.registerCapability(${capability}, () => ({}))`)).toBe(null);
    await expect(run(`ctx.assistant.registerCapability({ id: 'a' }, () => ({}))`)).rejects.toThrow(
      'description is missing',
    );
  });

  it('has a handle for each pet, whose moves resolve and do nothing', async () => {
    const { host, send, run } = await start();
    await run(`Promise.all([
      ctx.pet.moveBy({ x: 9, y: 9 }), ctx.pet.moveTo({ x: 9, y: 9 }), ctx.pet.wander(), ctx.pet.moveToHome(),
      ctx.pet.followCursor({ enabled: true }), ctx.pet.physics({ gravity: true }),
    ])`);
    expect(await run('ctx.pets.default.getState()')).toMatchObject({
      petId: 'default',
      position: { x: 0, y: 0 },
      visible: true,
      dragging: false,
    });
    expect(await run('new Promise((resolve) => ctx.pet.onTick(resolve))')).toBeGreaterThan(0);

    await run(`[
      ctx.pets.onChange((pets) => heard.push(pets.map(({ kind }) => kind).join())),
      ctx.events.on('agent:activity', ({ petId }) => heard.push(petId)),
    ]`);
    await host.call('pet.react', { reaction: 'waving' });
    await send('a', { kind: 'wait', need: 'approval', pet: 'bolt' });
    await expect.poll(() => run('heard')).toEqual(['default', 'default,agent', 'bolt']);
    expect(await run(`ctx.pets.list()`)).toContainEqual({
      id: 'bolt',
      name: 'Bolt',
      kind: 'agent',
      visible: true,
    });
    await send('a', { kind: 'resume', pet: 'bolt' });
    await run(`ctx.pets.get('bolt').setAnimation('celebrating')`);
    await expect
      .poll(() => run(`ctx.pets.get('bolt').getState()`))
      .toMatchObject({ petId: 'bolt', currentAnimation: 'celebrating' });
  });

  it('hears what a shell would tell the host, once it listens', async () => {
    const { host, run } = await start();
    const tell = (name, payload = {}) => host.call('shell.event', { name, payload });
    await run(`['screen:locked', 'idle:enter', 'offline'].map(
      (name) => ctx.events.on(name, (payload) => heard.push([name, payload])))`);
    await tell('screen:unlocked');
    await tell('screen:locked');
    await tell('idle:enter', { idleSeconds: 120 });
    expect(await run('heard')).toEqual([
      ['screen:locked', {}],
      ['idle:enter', { idleSeconds: 120 }],
    ]);
  });
});
