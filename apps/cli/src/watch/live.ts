import type { Key } from 'node:readline';
import type { Client } from '@open-pets/client';
import type { Follower } from '@open-pets/client/follow';
import type { ParamsOf, SessionRow } from '@open-pets/protocol';
import { type Done, dismiss, jump, markSeen, setMuted } from '../session-actions.ts';
import { type AlertOptions, alertInTerminal } from './alerts.ts';
import { type Scene, picture, selectedIndex } from './picture.ts';
import { takeScreen } from './screen.ts';

const NOTICE_MS = 8_000;

/** A burst of events costs one redraw. */
const FRAME_MS = 30;

/** The full-screen view. */
export function liveView(client: Client, alerts: AlertOptions): Follower {
  const scene: Scene = { host: 'Looking for OpenPets…' };
  const screen = takeScreen({ onKey, onCleared: draw });
  let nextDraw: NodeJS.Timeout | undefined;
  let noticeEnd: NodeJS.Timeout | undefined;
  let drawnAt = -Infinity;

  function drawIn(delayMs: number | undefined): void {
    clearTimeout(nextDraw);
    if (delayMs !== undefined) nextDraw = setTimeout(draw, Math.max(0, delayMs));
  }

  function draw(): void {
    const { lines, changesInMs } = picture(scene, screen.room(), Date.now());
    screen.show(lines);
    drawnAt = performance.now();
    drawIn(changesInMs);
  }

  function update(changes: Partial<Scene>): void {
    Object.assign(scene, changes);
    drawIn(drawnAt + FRAME_MS - performance.now());
  }

  function tell(notice: string): void {
    clearTimeout(noticeEnd);
    noticeEnd = setTimeout(() => update({ notice: undefined }), NOTICE_MS);
    update({ notice });
  }

  const rowAt = (offset: number): SessionRow | undefined =>
    typeof scene.host === 'string' ? undefined : scene.host.sessions[selectedIndex(scene) + offset];

  function move(offset: number): void {
    update({ selectedId: (rowAt(offset) ?? rowAt(0))?.id, notice: undefined });
  }

  function tellOf(work: Promise<string>): void {
    work.then(tell, (error: Error) => tell(error.message));
  }

  function act(action: (client: Client, row: SessionRow) => Promise<Done>): void {
    const row = rowAt(0);
    if (row) tellOf(action(client, row).then(({ words }) => words));
  }

  /** The selection follows, so that the next key acts on the session that was jumped to. */
  async function jumpTo(target: ParamsOf<'sessions.focus'>): Promise<string> {
    const { id, message } = await jump(client, target);
    update({ selectedId: id ?? scene.selectedId });
    return message;
  }

  function onKey({ name = '', ctrl }: Key): void {
    if (ctrl ? ['c', 'd'].includes(name) : ['q', 'escape'].includes(name)) process.exit();
    else if (name === 'up' || name === 'k') move(-1);
    else if (name === 'down' || name === 'j') move(1);
    else if (name === 'n') tellOf(jumpTo({ next: true }));
    else if (name === 'return') act(async (_client, { id }) => ({ words: await jumpTo({ id }) }));
    else if (name === 's') act(markSeen);
    else if (name === 'm') act((_client, row) => setMuted(client, row, !row.muted));
    else if (name === 'd') act(dismiss);
  }

  draw();
  return {
    onView: (host) => update({ host }),
    onSignal: (signal) => alertInTerminal(signal, alerts),
    onAway: ({ message }) => update({ host: `${message} This view picks up when it is back.` }),
  };
}
