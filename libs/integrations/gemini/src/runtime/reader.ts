// Gemini CLI's transcript has its tool calls, refusals and errors. Its hooks add where a turn begins
// and ends, which also keeps apart two terminals that write to one transcript.
import type { Note, Outlet, Reader, RecordPlace, Surroundings } from '@open-pets/client/follower';
import { type Payload, listIn } from '@open-pets/client/hook';
import { ToolCalls } from './tool-calls.ts';

export const MAIN = 'transcript';

/** A hook that blocks the stop makes Gemini begin another turn within this. */
const CARRY_ON_MS = 150;
/** Gemini gives up on a hook after this long. */
const HOOK_TIMEOUT_MS = 60_000;

const isHook = (child: string): boolean => child.includes(' GEMINI_SESSION_ID=');

export class GeminiReader implements Reader {
  readonly #calls: ToolCalls;
  #isInTurn = false;
  #isEnding = false;
  #hasFailed = false;
  /** A headless run tells of an error only by taking back what it had sent. */
  #wasTakenBack = false;
  /** Set once our hook has heard of the turn's end, while the user's own hooks may yet block it. */
  #stopping?: { since?: number; lastHookSeen?: number };

  constructor(private readonly outlet: Outlet) {
    this.#calls = new ToolCalls(outlet.emit);
  }

  note(note: Note): void {
    if (note.hook === 'BeforeAgent') this.#beginTurn();
    else if (note.hook === 'Notification' && note.need) this.#calls.request(note);
    else if (note.hook === 'AfterAgent' && this.#isInTurn) this.#stopping = {};
    else if (note.hook === 'SessionEnd') this.#isEnding = true;
  }

  record(record: Payload, { source, isFirst, isOld }: RecordPlace): void {
    const isMain = source === MAIN;
    if (isMain && isFirst) this.outlet.setUnderstood(typeof record.sessionId === 'string');
    if (isOld || !this.#isInTurn) return;

    if (record.type === 'gemini') this.#onReply(record, isMain);
    else if (!isMain) return;
    else if (record.$rewindTo || record.$patch) this.#wasTakenBack = true;
    // While this terminal asks, a cancellation or an error can only be another terminal's.
    else if (this.#calls.isAsking) return;
    else if (record.type === 'info' && record.content === 'Request cancelled.')
      this.#endTurn('interrupted');
    else if (record.type === 'error' && String(record.content).startsWith('[API Error')) {
      this.#hasFailed = true;
      this.outlet.emit({ kind: 'failed', provisional: true });
    }
  }

  check({ now, children }: Surroundings): boolean {
    if (this.#isEnding) {
      this.finish();
      this.outlet.emit({ kind: 'end' });
    }
    const stopping = this.#stopping;
    if (!stopping) return this.#calls.check({ now, children });

    stopping.since ??= now;
    const mayBlock = now - stopping.since < HOOK_TIMEOUT_MS && children().some(isHook);
    if (mayBlock) stopping.lastHookSeen = now;
    if (now - (stopping.lastHookSeen ?? stopping.since) >= CARRY_ON_MS) this.#endTurn('done');
    return this.#isInTurn;
  }

  finish(): void {
    if (this.#stopping) this.#endTurn('done');
    else if (this.#isInTurn) this.#endTurn(this.#wasTakenBack ? 'failed' : 'interrupted');
  }

  #beginTurn(): void {
    this.#isInTurn = true;
    this.#hasFailed = this.#wasTakenBack = false;
    this.#stopping = undefined;
    this.#calls.clear();
    this.outlet.emit({ kind: 'prompt' });
  }

  #endTurn(kind: 'done' | 'failed' | 'interrupted'): void {
    this.#isInTurn = false;
    this.#stopping = undefined;
    this.#calls.clear();
    if (!this.#hasFailed) this.outlet.emit({ kind });
  }

  #onReply({ id, toolCalls }: Payload, isMain: boolean): void {
    if (isMain) this.#wasTakenBack = false;
    const calls = listIn(toolCalls);
    if (calls.length > 0) this.#hasFailed = false;
    const wasOpen = this.#calls.update(String(id), calls);
    // A refusal or Esc cancels the calls. A subagent carries on after its own are cancelled.
    const isCancelled = calls.every(({ status }) => status === 'cancelled');
    if (isMain && wasOpen && isCancelled && !this.#calls.isAsking) this.#endTurn('interrupted');
  }
}
