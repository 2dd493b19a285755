import { installHooks } from '@open-pets/agents/installed-hooks';
import { type RemotePeer, pairWith, waitFor } from '@open-pets/testing';
import { type Launch, type Suite, nodeStartups, wallMs } from '../harness.ts';
import { latency } from '../latency.ts';

/** What one client may send in a minute. */
const ALLOWANCE = 30;
const CLIENTS = 20;
/** Each round is a wait or its answer, and the host takes 150 of those from a client in a minute. */
const HOOK_ROUNDS = 141;

const suite: Suite = async (bench) => {
  const host = await bench.sandbox().startHost();
  const peers: RemotePeer[] = [];
  while (peers.length < CLIENTS) peers.push(await pairWith(host, `client ${peers.length}`));

  const react = async (round: number): Promise<void> => {
    const reply = await peers[round % CLIENTS]?.send('pet.react', { reaction: 'working' });
    if (!reply?.ok) throw new Error(`A reaction was refused: ${reply?.error?.code}`);
  };
  bench.report({ name: 'Remote port: react', ...(await latency(react, CLIENTS * ALLOWANCE)) });

  const peer = await pairWith(host, 'hooks');
  const refuse = async (): Promise<void> => {
    const reply = await peer.send('status', {}, { token: 'w'.repeat(43) });
    if (reply.ok) throw new Error('A wrong token was accepted.');
  };
  bench.report({ name: 'Remote port: refusing a wrong token', ...(await latency(refuse)) });

  const away = bench.sandbox();
  const { PostToolUse: installed = '' } = await installHooks(away, 'claude');
  const hook = (event: string, call: number): Launch => {
    // Each request has a turn of its own. In one turn, steps this close together count as a race.
    const ids = { session_id: 'bench', prompt_id: `turn ${call}`, tool_use_id: `call ${call}` };
    const input = JSON.stringify({ hook_event_name: event, tool_name: 'Bash', ...ids });
    return { argv: ['sh', '-c', installed], input, env: peer.env };
  };

  let rounds = 0;
  const round = async (): Promise<number> => {
    const [event, state] = rounds % 2 ? ['PostToolUse', 'busy'] : ['PermissionRequest', 'waiting'];
    const elapsed = wallMs(away, hook(event, Math.floor(rounds++ / 2)));
    await waitFor(`the row to be ${state}`, async () =>
      (await host.sessions()).some((row) => row.project === 'hooks' && row.state === state),
    );
    return elapsed;
  };
  const sending = await nodeStartups(away, round, HOOK_ROUNDS);
  bench.report({ name: 'Remote hook as installed, sending every time', ...sending, budget: 1.7 });
};

export default suite;
