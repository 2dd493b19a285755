import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PLUGIN_AGENTS, loadPlugin, recordingsOf, tappedHost } from '../plugin-agents/load.ts';
import type { Line } from '../replay/plugin-players.ts';
import { recording } from '../replay/replay.ts';
import { MARKER, filesWithMarker, plantMarker } from './marker.ts';

/** What selects a category, and each agent's name for its session id. */
const KEPT = ['hook', 'type', 'status', 'kind', 'role', 'stopReason', 'reply', 'reason'];
const SESSION_KEYS = {
  opencode: ['sessionID', 'parentID'],
  pi: ['sessionId'],
  openclaw: [],
  dsh: ['id'],
  kilo: ['sessionID', 'parentID'],
  omp: ['sessionId'],
  // The name of its tool for questions is what selects that category.
  cline: ['toolName'],
};

/** For the agents whose recordings are short. */
const FEWEST_SENT = { openclaw: 5, cline: 10 };

const TEXT = `▶ Working on ${MARKER}`;
/** What the recordings leave out, since they list no content. */
const CONTENT = {
  openclaw: [{ hook: 'before_tool_call', toolName: 'exec', params: { command: TEXT } }],
  cline: [{ type: 'run-started' }, { type: 'run-failed', error: { message: TEXT } }].map(
    (payload) => ({ hook: 'onEvent', payload }),
  ),
  dsh: [
    {
      hook: 'session/event',
      type: 'assistant/message',
      data: { message: { content: [{ type: 'text', text: TEXT }] } },
    },
  ],
};

it.each(PLUGIN_AGENTS)('%s sends and stores nothing of what its agent does', async (agent) => {
  const { sandbox, host, sent } = await tappedHost(agent);

  for (const file of readdirSync(
    new URL(`../../fixtures/${recordingsOf(agent)}`, import.meta.url),
  )) {
    const play = await loadPlugin(agent);
    const lines = [
      ...(CONTENT[agent] ?? []),
      ...recording<Line>(`${recordingsOf(agent)}/${file.replace('.jsonl', '')}`),
    ];
    for (const line of lines)
      await Promise.all(play(plantMarker(line, [...KEPT, ...SESSION_KEYS[agent]])));
    await Promise.all(['dispose', 'session_shutdown'].flatMap((hook) => play({ hook })));
  }
  const expected = agent === 'openclaw' ? ['thinking'] : ['waiting', 'done', 'failed'];
  for (const word of expected)
    await expect.poll(() => JSON.stringify(sent())).toContain(`"${word}"`);
  await expect.poll(() => sent().length).toBeGreaterThanOrEqual(FEWEST_SENT[agent] ?? 20);
  const { stdout, stderr } = await host.stop();

  expect(JSON.stringify(sent()) + stdout + stderr).not.toContain(MARKER);
  expect(JSON.stringify(sent())).not.toContain('/home/dev');
  expect(filesWithMarker(sandbox)).toEqual([]);
});
