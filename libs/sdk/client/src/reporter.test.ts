import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { refuse, stubHost } from '../test/stub-host.ts';
import { createReporter } from './reporter.ts';

function setUp(env = {}) {
  const sandbox = useSandbox();
  return { sandbox, reporter: createReporter({ agent: 'pi', env: { ...sandbox.env, ...env } }) };
}

it('keeps events while the host is away, and sends them in order', async () => {
  const { sandbox, reporter } = setUp();
  reporter.report({ kind: 'prompt', session: 's' });
  reporter.report({ kind: 'wait', need: 'approval', session: 's' });
  await reporter.flush();

  const host = await stubHost(sandbox);
  await reporter.flush();
  await expect
    .poll(() => host.requests.map(({ params }) => params.kind))
    .toEqual(['prompt', 'wait']);
  const [first, second] = host.requests.map(({ params }) => params.at as number);
  expect(second).toBeGreaterThan(first as number);
});

it('keeps only the latest events for a host that stays away', async () => {
  const { sandbox, reporter } = setUp();
  for (let count = 0; count < 1_000; count++)
    reporter.report({ kind: 'prompt', session: `s${count}` });
  const host = await stubHost(sandbox);
  await reporter.flush();
  await expect.poll(() => host.requests.at(-1)?.params.session).toBe('s999');
  expect(host.requests.length).toBeLessThanOrEqual(257);
});

it("keeps one conversation's wait however much another does meanwhile", async () => {
  const { sandbox, reporter } = setUp();
  reporter.report({ kind: 'wait', need: 'approval', session: 'quiet' });
  for (let count = 0; count < 300; count++) reporter.report({ kind: 'progress', session: 'busy' });
  const host = await stubHost(sandbox);
  await reporter.flush();
  await expect.poll(() => host.requests[0]?.params).toMatchObject({ kind: 'wait' });
});

it('goes on past an event that the host refuses', async () => {
  const { sandbox, reporter } = setUp();
  const host = await stubHost(sandbox, refuse('invalid_params'));
  reporter.report({ kind: 'prompt', session: 's' });
  reporter.report({ kind: 'done', session: 's' });
  await expect
    .poll(() => host.requests.map(({ params }) => params.kind))
    .toEqual(['prompt', 'done']);
});

it('neither throws nor turns to the local host when remote mode is partly set up', async () => {
  const { sandbox, reporter } = setUp({ OPENPETS_REMOTE_CLIENT_ID: 'client-1' });
  const host = await stubHost(sandbox);
  reporter.report({ kind: 'prompt', session: 's' });
  await reporter.flush();
  expect(host.requests).toEqual([]);
});
