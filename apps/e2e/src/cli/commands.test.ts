import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';

const event = (fields) => ({
  agent: 'claude',
  session: 'one',
  at: Date.now(),
  need: 'approval',
  ...fields,
});

it('has an example in the help of every command', async () => {
  const sandbox = useSandbox();
  const help = await sandbox.openpets([]);
  const names = [...help.stdout.matchAll(/^ {2}([a-z]+) {2,}/gm)].map(([, name]) => name);
  expect(names).toContain('configure');
  for (const name of names) {
    const example = new RegExp(`Examples?:\\n.*openpets ${name}`);
    expect(await sandbox.openpets([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(example),
    });
  }
});

it.each([
  [['dance']],
  [['react']],
  [['react', 'dance']],
  [['sessions', '--novel']],
  [['start', '--headless', '--browser']],
])('exits 2 for %j and says where help is', async (args) => {
  expect(await useSandbox().openpets(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  });
});

it.each([
  [['configure', '--json'], 'openpets configure --help'],
  [['sessions', '--json', '--novel'], 'openpets sessions --help'],
  [['remote', 'pair', '--json'], 'openpets remote pair --help'],
])('answers the wrong usage %j in JSON too, and names its own help', async (args, help) => {
  const { code, stdout, stderr } = await useSandbox().openpets(args);
  expect([code, JSON.parse(stdout)]).toEqual([2, { ok: false, error: expect.any(String) }]);
  expect(stderr).toContain(`openpets: ${JSON.parse(stdout).error}\nRun "${help}"`);
});

it('says what to do while the host is stopped', async () => {
  const sandbox = useSandbox();
  for (const args of [['sessions'], ['react', 'idle'], ['say', 'Hi'], ['open']]) {
    expect(await sandbox.openpets(args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('openpets start'),
    });
  }
  const status = await sandbox.openpets(['status']);
  expect([status.code, JSON.parse(status.stdout)]).toMatchObject([
    1,
    { ok: false, appRunning: false },
  ]);
  expect(await sandbox.openpets(['stop'])).toMatchObject({ code: 0 });
});

it('lists sessions by urgency, with project names as plain text', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  await host.call('session.event', event({ kind: 'prompt', project: '店\u001b[2J\n' }));
  await host.call('session.event', event({ kind: 'wait', session: 'two', project: 'shop' }));

  const rows = JSON.parse((await sandbox.openpets(['sessions', '--json'])).stdout);
  expect(rows).toMatchObject([
    {
      id: 'claude:two',
      agent: 'claude',
      project: 'shop',
      state: 'waiting',
      activity: null,
      petId: 'builtin',
    },
    { state: 'busy', activity: 'thinking', since: expect.any(Number) },
  ]);
  const { stdout } = await sandbox.openpets(['sessions']);
  expect(stdout).toMatch(
    /needs you: approval +Claude Code +shop .*\nbusy: thinking +Claude Code +店\ufffd\[2J\ufffd /,
  );
  expect((await sandbox.openpets(['sessions', '--short'])).stdout).toBe('1 needs you, 1 busy\n');
});

it('says a line, and refuses a secret without repeating it', async () => {
  const sandbox = useSandbox();
  await sandbox.startHost();
  const said = await sandbox.openpets(['say', 'All done', '--reaction', 'success', '--json']);
  expect(JSON.parse(said.stdout)).toEqual({ ok: true, reaction: 'success', shown: true });

  const refused = await sandbox.openpets(['say', 'token: hunter2']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('a key') });
  expect(refused.stderr).not.toContain('hunter2');
});

it('stops the host and waits for it', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  expect(await sandbox.openpets(['stop'])).toMatchObject({
    code: 0,
    stdout: 'OpenPets has stopped.\n',
  });
  expect(await host.child.finished).toMatchObject({ code: 0 });
});

it('prints the address where there is no display, and plays a demo that leaves no trace', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost({}, ['--demo']);
  await expect
    .poll(() => host.child.output.stdout)
    .toMatch(/no display.*\nPet: http:\/\/127\.0\.0\.1:\d+\/pet\?ticket=/);
  await expect
    .poll(async () => (await host.sessions()).map(({ project, state }) => `${project} ${state}`))
    .toEqual(['demo-docs waiting', 'demo-shop busy', 'demo-api busy']);
  // A real agent's unseen outcome would outlive it.
  await expect
    .poll(() => host.sessions(), { timeout: 30_000 })
    .toContainEqual(expect.objectContaining({ project: 'demo-shop', state: 'done' }));
  await host.stop();

  const next = await sandbox.startHost();
  expect(await next.sessions()).toEqual([]);
  expect(await next.call('sessions.heard')).toMatchObject({ lastEventAt: {} });
});

it('names a broken file once in doctor, however many entries live in it', async () => {
  const sandbox = useSandbox();
  sandbox.write('.gemini/settings.json', '{"hooks": {');
  const { code, stdout } = await sandbox.openpets(['doctor']);
  expect([code, stdout.match(/settings\.json, line 1/g)]).toEqual([1, ['settings.json, line 1']]);
});
