import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import { describe, expect, test } from 'vitest';
import { acme, hooksOf, settingsOf, useTrial } from '../test/acme.ts';
import { conformance } from './conformance/index.ts';
import { refreshBundles } from './store/connections.ts';

conformance(acme(), { test, expect });

const errors = ({ findings }) => findings.filter(({ level }) => level === 'error');

describe('one status for all parts', () => {
  test('a part that has vanished needs an update', async () => {
    const trial = useTrial();
    await trial.run('connect', { pet: 'inky' });
    trial.save({ mcpServers: trial.settings().mcpServers });
    const detection = await trial.detect();
    expect(detection).toMatchObject({ status: 'needs-update', action: 'update' });
    expect(detection.findings[0].remedy).toBe(
      'Run: openpets configure --agent acme --global --pet inky',
    );
  });

  test('a part that throws is an error, and the others still report', async () => {
    const broken = { label: 'Broken', inspect: () => JSON.parse('{') };
    const trial = useTrial(acme({ parts: (context) => [hooksOf(context), broken] }), {
      hooks: { Stop: [{ hooks: [{ command: 'x --openpets-managed' }] }] },
    });
    const { status, findings } = await trial.detect();
    expect(status).toBe('error');
    expect(findings.map(({ level }) => level)).toEqual(['warning', 'error']);
  });

  test('a Node that still runs is kept, and one that has gone is broken and replaced', async () => {
    const trial = useTrial();
    const node = join(trial.bin, 'old-node');
    trial.write(node, '', 0o755);
    await trial.run('connect', { programs: { node } });
    expect((await trial.plan('connect')).steps).toEqual([]);

    rmSync(node);
    expect(errors(await trial.detect())[0].message).toContain(`${node} does not exist`);
    await trial.run('connect');
    expect((await trial.detect()).status).toBe('installed');
  });
});

describe('bundles', () => {
  test('a deleted one is broken, and is copied again without touching the config', async () => {
    const trial = useTrial();
    await trial.run('connect');
    rmSync(trial.runtime('mcp.cjs'));
    expect(errors(await trial.detect())).toHaveLength(1);
    expect((await trial.run('connect')).steps).toEqual([]);
    expect(trial.hasBundle('mcp.cjs')).toBe(true);
  });

  test('an upgrade refreshes them', async () => {
    const trial = useTrial();
    await trial.run('connect');
    trial.write(join(trial.context().product, 'runtime', 'mcp.cjs'), '// newer');
    expect((await trial.detect()).status).toBe('needs-update');
    refreshBundles(trial.context());
    expect(readFileSync(trial.runtime('mcp.cjs'), 'utf8')).toBe('// newer');
    expect((await trial.detect()).status).toBe('installed');
  });

  test('they go with the last connection that uses them', async () => {
    const trial = useTrial(acme({ folder: ({ machine }) => join(machine.home, machine.env.AT) }));
    for (const AT of ['a', 'b']) await trial.run('connect', { env: { AT } });
    await trial.run('remove', { env: { AT: 'a' } });
    expect(trial.hasBundle('mcp.cjs')).toBe(true);
    await trial.run('remove', { env: { AT: 'b' } });
    expect(trial.hasBundle('mcp.cjs')).toBe(false);
  });

  test("local mode names the product's own files, and keeps no copy", async () => {
    const trial = useTrial();
    await trial.run('connect');
    await trial.run('connect', { mode: 'local' });
    expect(trial.settings().mcpServers.openpets.args[0]).toContain(trial.context().product);
    expect(await trial.detect()).toMatchObject({ status: 'installed', mode: 'local' });
    expect(trial.hasBundle('mcp.cjs')).toBe(false);
  });

  test('a refused plan leaves none behind', async () => {
    const trial = useTrial();
    const plan = await trial.plan('connect');
    trial.save({ edited: true });
    const applying = trial.integration.apply(trial.context(), plan, { followSymlinks: false });
    await expect(Effect.runPromise(applying)).rejects.toThrow('changed after');
    expect(trial.hasBundle('mcp.cjs')).toBe(false);
  });
});

describe('the conformance suite', () => {
  const failuresOf = async (changes) => {
    const tests = [];
    const parts = (context) => [{ ...hooksOf(context), ...changes(context) }];
    conformance(acme({ parts }), { test: (name, body) => tests.push([name, body]) });
    const results = await Promise.allSettled(tests.map(([, body]) => body()));
    return tests.filter((_, index) => results[index].status === 'rejected').map(([name]) => name);
  };

  test.each([
    ['removal restores', () => ({ remove: () => Effect.succeed([]) })],
    ['a second apply', () => ({ inspect: () => Effect.succeed({ status: 'missing' }) })],
    [
      'a broken file',
      (context) => ({
        inspect: () => Effect.succeed({ status: 'missing' }),
        connect: () => context.files.writeOwned(settingsOf(context), '{}'),
      }),
    ],
  ])('fails an integration on "%s"', async (check, changes) => {
    expect((await failuresOf(changes)).join('\n')).toContain(check);
  });
});
