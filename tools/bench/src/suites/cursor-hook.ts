import { type Suite, nodeStartups } from '../harness.ts';

const PAYLOAD = JSON.stringify({
  hook_event_name: 'afterShellExecution',
  conversation_id: 'bench',
  generation_id: 'turn',
  workspace_roots: ['/work/shop'],
  command: 'npm test',
  output: 'x'.repeat(800),
});

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  await sandbox.openpets(['configure', '--agent', 'cursor', '--global', '--yes']);
  const { hooks } = JSON.parse(sandbox.read('.cursor/hooks.json') ?? '') as {
    hooks: { afterShellExecution: [{ command: string }] };
  };
  const [{ command }] = hooks.afterShellExecution;

  const cost = await nodeStartups(sandbox, { argv: ['sh', '-c', command], input: PAYLOAD }, 101);
  const [row] = await host.sessions();
  if (row?.activity !== 'testing') throw new Error('The hook did not report testing.');
  bench.report({ name: 'Cursor hook as installed, 1 KiB', ...cost, budget: 1.4 });
};

export default suite;
