// Claude Code keeps a status file for each process, which says whether it is busy, waiting or idle.
// Its transcript follows about 100 ms later, and adds which tools run and how a turn ended.
import type {
  Change,
  Note,
  Outlet,
  Reader,
  RecordPlace,
  Surroundings,
} from '@open-pets/client/follower';
import { type Payload, listIn, objectIn } from '@open-pets/client/hook';
import { PLAN_TOOL, toolStart } from './tools.ts';

type Ending = 'done' | 'failed' | 'interrupted';

export const ENDING_OF_HOOK = new Map<string, Ending>([
  ['Stop', 'done'],
  ['StopFailure', 'failed'],
  ['Interrupt', 'interrupted'],
]);

/** `shell` is idle with a command still running in the background. */
const AT_REST: readonly unknown[] = ['idle', 'shell'];
const STATUSES: readonly unknown[] = [...AT_REST, 'busy', 'waiting', undefined];

/** How long an idle status waits to learn how the turn ended, or for a subagent's result to wake it. */
const TRANSCRIPT_LAG_MS = 1_000;
const INTERRUPTED = '[Request interrupted by user';
const STOP_BLOCKED = 'Stop hook feedback';
const FROM_MODEL: readonly unknown[] = ['api-request', 'assistant'];
const MAIN_REQUEST = /^(repl_main_thread|sdk)/;

/** No tool call has this id, so only the status file ends the wait. */
const DIALOG = 'dialog';

export interface Facts {
  session: string;
}

/** Claude Code writes its own notices as messages of the user's. */
function hasNotice(record: Payload, blocks: readonly Payload[], start: string): boolean {
  const texts = [objectIn(record.message).content, ...blocks.map(({ text }) => text)];
  return (
    record.type === 'user' &&
    texts.some((text) => typeof text === 'string' && text.startsWith(start))
  );
}

function endingIn(record: Payload, blocks: readonly Payload[]): Ending | undefined {
  const { stop_reason: stopReason } = objectIn(record.message);
  if (record.type === 'assistant') {
    if (record.isApiErrorMessage) return 'failed';
    return stopReason === 'end_turn' ? 'done' : undefined;
  }
  return hasNotice(record, blocks, INTERRUPTED) ? 'interrupted' : undefined;
}

export class ClaudeReader implements Reader {
  #status: Payload = {};
  #hasStatus = false;
  #isInTurn = false;
  #restingSince?: number;
  /** How the turn has ended if nothing more is written, by the transcript and by the hooks. */
  #endingInTranscript?: Ending;
  #endingFromHook?: Ending;
  #awaitsSubagents = false;
  #hasAskedModel = false;
  #attempts = 0;
  #planCall?: unknown;

  constructor(
    private readonly outlet: Outlet,
    private readonly facts: Facts,
  ) {}

  note({ hook }: Note): void {
    this.#endingFromHook = ENDING_OF_HOOK.get(hook);
    // A headless run can be over, and its status file gone, before the follower has started.
    if (this.#endingFromHook && !this.#hasStatus) this.outlet.setUnderstood(true);
  }

  record(record: Payload, { source, isOld }: RecordPlace): void {
    if (source === 'status') return this.#onStatus(record);
    if (isOld) return;
    const blocks = listIn(objectIn(record.message).content);
    if (source === 'transcript' && !record.isSidechain) this.#onTranscript(record, blocks);
    // The status says when a subagent waits or has finished, so its tools count as the session's own.
    if (this.#isInTurn) for (const block of blocks) this.#onBlock(block);
  }

  /** A session that ends in order takes its status file with it. */
  removed(source: string): void {
    if (source === 'status') this.#endSession();
  }

  check({ now }: Surroundings): boolean {
    this.#catchUpOnQuickTurn();
    if (!this.#isInTurn || !AT_REST.includes(this.#status.status)) return false;
    this.#restingSince ??= now;
    const isSure =
      this.#endingFromHook === 'interrupted' ||
      (!this.#awaitsSubagents && (this.#endingInTranscript ?? this.#endingFromHook));
    if (isSure || now - this.#restingSince >= TRANSCRIPT_LAG_MS) this.#endTurn();
    return this.#isInTurn;
  }

  finish(): void {
    this.#catchUpOnQuickTurn();
    if (this.#isInTurn) this.#endTurn();
  }

  /** A turn can begin and end between two looks at the status, or before the first. Only its hook shows it. */
  #catchUpOnQuickTurn(): void {
    if (this.#isInTurn || !this.#endingFromHook || this.#endingFromHook === 'interrupted') return;
    this.#isInTurn = true;
    this.outlet.emit({ kind: 'prompt' });
  }

  #endSession(): void {
    this.finish();
    this.outlet.emit({ kind: 'end' });
  }

  #endTurn(): void {
    // Esc before any reply leaves no record, and before 2.1.335 fires no hook either.
    const told = this.#endingFromHook === 'interrupted' ? undefined : this.#endingInTranscript;
    const kind = told ?? this.#endingFromHook ?? 'interrupted';
    const detail = this.#status.status === 'shell' ? 'background' : undefined;
    this.outlet.emit({ kind, detail });
    this.#isInTurn = this.#hasAskedModel = false;
    this.#endingFromHook = this.#restingSince = undefined;
  }

  /** A dialog such as `/model` asks nothing of the user. It opens with no request to the model before it. */
  #isUsersOwnDialog({ status, waitingFor }: Payload): boolean {
    const isAtWork = this.#isInTurn && this.#hasAskedModel && this.#restingSince === undefined;
    return status === 'waiting' && waitingFor === 'dialog open' && !isAtWork;
  }

  #onStatus(written: Payload): void {
    const isKnown = typeof written.sessionId === 'string' && STATUSES.includes(written.status);
    this.#hasStatus = true;
    this.outlet.setUnderstood(isKnown);
    if (!isKnown) return;
    // `/clear` and `/resume` give the process another session, which gets a follower of its own.
    if (written.sessionId !== this.facts.session) return this.#endSession();
    // Any other name was made from a prompt.
    if (written.nameSource === 'user') this.outlet.describe({ name: String(written.name ?? '') });

    const before = this.#status;
    const status = this.#isUsersOwnDialog(written) ? { ...written, status: 'idle' } : written;
    this.#status = status;
    const isSame = ['status', 'waitingFor', 'statusUpdatedAt'].every(
      (key) => status[key] === before[key],
    );
    if (isSame) return;
    if (before.status === 'waiting' && this.#isInTurn) {
      this.outlet.emit({ kind: 'resume' });
      // Only a refusal leads from a request straight to rest.
      if (AT_REST.includes(status.status)) this.#endingFromHook ??= 'interrupted';
    }
    if (status.status === 'busy') this.#beginTurn();
    else if (status.status === 'waiting') {
      this.#beginTurn();
      // A request after the `Stop` hook means that a hook of the user's has kept the turn going.
      this.#endingFromHook = undefined;
      this.outlet.emit(this.#wait());
    }
  }

  #beginTurn(): void {
    if (this.#isInTurn && this.#restingSince === undefined) return;
    if (this.#isInTurn) this.#endingFromHook = undefined;
    this.#isInTurn = true;
    this.#restingSince = this.#endingInTranscript = this.#planCall = undefined;
    this.#awaitsSubagents = false;
    this.#attempts = 0;
    this.outlet.emit({ kind: 'prompt' });
  }

  #wait(): Change {
    const { waitingFor, statusUpdatedAt } = this.#status;
    const detail = this.#planCall === undefined ? undefined : 'plan';
    const need = waitingFor === 'input needed' && !detail ? 'question' : 'approval';
    return { kind: 'wait', need, detail, wait: String(statusUpdatedAt), call: DIALOG };
  }

  #onTranscript(record: Payload, blocks: readonly Payload[]): void {
    this.#hasAskedModel ||= this.#isInTurn && FROM_MODEL.includes(record.type);
    if (this.#isInTurn && hasNotice(record, blocks, STOP_BLOCKED)) this.#endingFromHook = undefined;
    if (record.type === 'user' || record.type === 'assistant') {
      this.#endingInTranscript = endingIn(record, blocks);
      this.#awaitsSubagents = false;
      if (this.#attempts > 1 && this.#isInTurn) this.outlet.emit({ kind: 'progress' });
      this.#attempts = 0;
    } else if (record.subtype === 'turn_duration') {
      // The agent wakes up again when its background subagents have finished.
      this.#awaitsSubagents = Boolean(record.pendingBackgroundAgentCount);
      this.#endingInTranscript ??= 'done';
    } else if (record.type === 'api-request' && MAIN_REQUEST.test(String(record.querySource))) {
      const isRetry = ++this.#attempts > 1 && this.#isInTurn;
      if (isRetry) this.outlet.emit({ kind: 'progress', detail: 'retrying' });
    }
  }

  #onBlock({ type, id, name, input, tool_use_id: endedCall }: Payload): void {
    if (type === 'tool_result') {
      if (endedCall === this.#planCall) this.#planCall = undefined;
      this.outlet.emit({ kind: 'tool-end', calls: [String(endedCall)] });
    } else if (type === 'tool_use') {
      this.outlet.emit(toolStart(name, id, input));
      if (name !== PLAN_TOOL) return;
      this.#planCall = id;
      if (this.#status.status === 'waiting') this.outlet.emit(this.#wait());
    }
  }
}
