import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { refuse, stubHost } from '../test/stub-host.ts';
import { createReporter } from './reporter.ts';

function setUp(env = {}) {
  const sandbox = useSandbox();
  return { sandbox, reporter: createReporter({ agent: 'pi', env: { ...sandbox.env, ...env } }) };
}

/** A host that takes reports and leaves the lease open. */
const taking = ({ id, method }) =>
  method === 'session.hold' ? undefined : { id, ok: true, result: {} };

const reports = (host) =>
  host.requests.filter(({ method }) => method === 'session.report').map(({ params }) => params);
const states = (host) => reports(host).map(({ session, status }) => `${session} ${status.state}`);

it('sends each change of state once, numbered, and with what earlier events told', async () => {
  const { sandbox, reporter } = setUp();
  const host = await stubHost(sandbox, taking);
  reporter.report({ kind: 'prompt', session: 's', folder: '/work/shop' });
  reporter.report({ kind: 'progress', session: 's' });
  reporter.report({ kind: 'done', session: 's' });
  await expect.poll(() => states(host)).toEqual(['s busy', 's done']);
  expect(reports(host)).toMatchObject(
    [1, 2].map((serial) => ({ project: 'shop', reporter: { serial } })),
  );
});

it('tells a host that starts later how things stand, and nothing of sessions that are over', async () => {
  const { sandbox, reporter } = setUp();
  reporter.report({ kind: 'prompt', session: 's' });
  reporter.report({ kind: 'wait', need: 'approval', session: 's' });
  reporter.report({ kind: 'done', session: 'gone' });
  reporter.report({ kind: 'end', session: 'gone' });
  await reporter.flush();

  const host = await stubHost(sandbox, taking);
  await expect.poll(() => states(host)).toEqual(['s waiting']);
});

it('tells its state again when the host has dropped its lease', async () => {
  const { sandbox, reporter } = setUp();
  const host = await stubHost(sandbox, (request) => {
    if (request.method !== 'session.hold') return taking(request);
    host.respond = taking;
    return '';
  });
  reporter.report({ kind: 'done', session: 's' });
  await expect.poll(() => states(host)).toEqual(['s done', 's done']);
});

it('keeps a bounded number of sessions for a host that stays away, and every wait', async () => {
  const { sandbox, reporter } = setUp();
  reporter.report({ kind: 'wait', need: 'approval', session: 'quiet' });
  for (let count = 0; count < 1_000; count++)
    reporter.report({ kind: 'prompt', session: `s${count}` });
  const host = await stubHost(sandbox, taking);
  await reporter.flush();
  await expect.poll(() => states(host).at(-1)).toBe('s999 busy');
  expect(states(host)[0]).toBe('quiet waiting');
  expect(states(host).length).toBeLessThanOrEqual(257);
});

it('goes on past a report that the host refuses', async () => {
  const { sandbox, reporter } = setUp();
  const host = await stubHost(sandbox, refuse('invalid_params'));
  reporter.report({ kind: 'prompt', session: 's' });
  reporter.report({ kind: 'done', session: 's' });
  await expect.poll(() => states(host)).toEqual(['s busy', 's done']);
});

it('neither throws nor turns to the local host when remote mode is partly set up', async () => {
  const { sandbox, reporter } = setUp({ OPENPETS_REMOTE_CLIENT_ID: 'client-1' });
  const host = await stubHost(sandbox);
  reporter.report({ kind: 'prompt', session: 's' });
  await reporter.flush();
  expect(host.requests).toEqual([]);
});
