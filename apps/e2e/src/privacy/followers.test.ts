import { FOLLOWED_AGENTS, StandIn } from '@open-pets/agents/stand-in';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { MARKER, filesWithMarker, tapSocket } from './marker.ts';

it.each(FOLLOWED_AGENTS)("%s's follower lets no text of its session's file out", async (id) => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const { env, requests } = await tapSocket(sandbox, host);
  Object.assign(sandbox.env, env);
  const agent = await StandIn.connect(sandbox, id);

  const reported = (state: string) =>
    expect.poll(() => requests.join('')).toContain(`"state":"${state}"`);
  await agent.play(['start', 'prompt', 'tool', 'ask'], `cat /${MARKER}/secret`);
  await reported('waiting');
  await agent.play(['toolEnd', 'done'], MARKER);
  await reported('done');

  expect(requests.join('')).not.toMatch(new RegExp(`${MARKER}|${sandbox.root}`));
  expect(filesWithMarker(sandbox)).toEqual([agent.file]);
});
