// What the records of one Codex thread mean.
import { callId, classifyTool, commandInArguments } from '@open-pets/agent-events';
import { UNCONFIRMED_AFTER_MS } from '@open-pets/agent-events/sessions';
import { type Outlet, type Surroundings, contextUse } from '@open-pets/client/follower';
import { type Payload, objectIn } from '@open-pets/client/hook';
import { EXEC_ORIGINATOR } from './unattended.ts';

export const QUESTION_TOOL = 'request_user_input';

const CALLS: readonly unknown[] = ['function_call', 'custom_tool_call'];
const OUTPUTS: readonly unknown[] = ['function_call_output', 'custom_tool_call_output'];

/** A subagent whose file shows no turn within this is not one that we can follow. */
const FIRST_TURN_MS = 5_000;
/** Stands in for the call of a request that fits none, such as one from a command left running. */
const NO_CALL = 'none';

/** A hash of under one byte: enough to match a request to its call, and too small to reveal the command. */
export function commandMark(command: unknown): string {
  return callId('', { command: typeof command === 'string' ? command.slice(0, 256) : '' });
}

/** A thread's id is a version 7 UUID, which starts with the time of its creation. */
export function createdAt(thread: string): number {
  return parseInt(thread.replace('-', '').slice(0, 12), 16);
}

export class Thread {
  hasHadTurn = false;
  #isInTurn = false;
  #isHeadless = false;
  #isReviewed = false;
  #hasPlan = false;
  #expectedSince?: number | 'now';
  /** The mark of each open call's command or patch, and whether it has one, by the call's id. */
  readonly #calls = new Map<string, { mark: string; hasCommand: boolean }>();
  /** The marks of the calls that have ended since the last check, and of the one before those. */
  #endedMarks: string[] = [];
  /** The marks of requests that have yet to be matched to a call. */
  #requests: unknown[] = [];
  /** The calls that are waiting, each with the time from which its wait is unconfirmed. */
  readonly #waiting = new Map<string, number>();

  constructor(
    private readonly emit: Outlet['emit'],
    private readonly isInTerminal: boolean,
    private readonly isSubagent = false,
  ) {}

  /** A subagent counts from its spawning, so that its parent is not done before its file is found. */
  expectTurn(): void {
    if (this.hasHadTurn) return;
    this.#expectedSince = 'now';
    this.emit({ kind: 'subagent-start' });
  }

  request(mark: unknown): void {
    this.#requests.push(mark);
  }

  record(type: unknown, payload: Payload): void {
    if (type === 'session_meta')
      this.#isHeadless = payload.originator === EXEC_ORIGINATOR && !this.isInTerminal;
    else if (type === 'turn_context')
      this.#isReviewed = (payload.approvals_reviewer ?? 'user') !== 'user';
    else if (CALLS.includes(payload.type)) this.#startCall(payload);
    else if (OUTPUTS.includes(payload.type)) this.#endCall(payload.call_id);
    else if (type === 'event_msg') this.#onEvent(payload);
  }

  /** Returns whether there is still something to look out for. */
  check({ now, children }: Surroundings): boolean {
    if (this.#expectedSince === 'now') this.#expectedSince = now;
    if (now - (this.#expectedSince ?? now) > FIRST_TURN_MS) {
      this.#expectedSince = undefined;
      this.emit({ kind: 'subagent-stop' });
    }
    const isAskable = !this.#isHeadless && !this.#isReviewed;
    // A subagent's request may come before its file has been read.
    const requests = this.hasHadTurn || !this.isSubagent ? this.#requests.splice(0) : [];
    for (const mark of requests) if (isAskable && this.#isInTurn) this.#ask(mark, now);
    this.#endedMarks = this.#isInTurn ? this.#endedMarks.slice(-1) : [];

    // Nothing is written when a command is approved, but Codex starts it with its call's id.
    const running = this.#waiting.size > 0 ? children().join('\n') : '';
    for (const [call, unconfirmedAt] of this.#waiting) {
      if (running.includes(`CODEX_TOOL_CALL_ID=${call} `)) this.#answer(call);
      else if (now >= unconfirmedAt) this.#wait(call, Infinity, 'unconfirmed');
    }
    return this.#waiting.size > 0 || this.#expectedSince !== undefined;
  }

  #ask(mark: unknown, now: number): void {
    const open = [...this.#calls].filter(([call]) => !this.#waiting.has(call));
    const match = open.find(([, each]) => each.mark === mark);
    // The call is over already, as when a hook of the user's has answered for them.
    if (!match && this.#endedMarks.includes(mark as string)) return;
    const [call = NO_CALL, asked] = match ?? open[0] ?? [];
    // An approved command starts, and a patch ends at once. Nothing shows the approval of another tool.
    this.#wait(call, asked?.hasCommand ? Infinity : now + UNCONFIRMED_AFTER_MS);
  }

  #wait(call: string, unconfirmedAt: number, detail?: 'unconfirmed'): void {
    this.#waiting.set(call, unconfirmedAt);
    this.emit({ kind: 'wait', need: 'approval', wait: call, call, detail });
  }

  #answer(call: string): void {
    if (this.#waiting.delete(call)) this.emit({ kind: 'resume', wait: call });
  }

  #beginTurn(): void {
    this.hasHadTurn = this.#isInTurn = true;
    this.#hasPlan = false;
    this.#expectedSince = undefined;
    this.#calls.clear();
    this.#waiting.clear();
    this.emit({ kind: 'prompt' });
  }

  #startCall({ name, call_id: id, arguments: text, input }: Payload): void {
    // The start of a long turn lies further back than a follower reads.
    if (!this.#isInTurn) this.#beginTurn();
    this.#answer(NO_CALL);
    const call = String(id);
    if (name === QUESTION_TOOL) return this.emit({ kind: 'wait', need: 'question', call });
    const command = commandInArguments(text, 'cmd') ?? input;
    this.#calls.set(call, { mark: commandMark(command), hasCommand: command !== undefined });
    this.emit({ kind: 'tool-start', call, activity: classifyTool(name, command) });
  }

  #endCall(id: unknown): void {
    const call = String(id);
    const mark = this.#calls.get(call)?.mark;
    if (mark !== undefined) this.#endedMarks.push(mark);
    this.#calls.delete(call);
    this.#waiting.delete(call);
    this.#answer(NO_CALL);
    if (this.#isInTurn) this.emit({ kind: 'tool-end', calls: [call] });
  }

  #endTurn(kind: 'done' | 'failed' | 'interrupted'): void {
    this.hasHadTurn = true;
    this.#isInTurn = false;
    this.#waiting.clear();
    this.emit({ kind, detail: this.#hasPlan ? 'plan' : undefined });
  }

  #onEvent(payload: Payload): void {
    const [item, info] = [objectIn(payload.item), objectIn(payload.info)];
    switch (payload.type) {
      case 'task_started':
        return this.#beginTurn();
      case 'item_completed':
        this.#hasPlan ||= item.type === 'Plan';
        return this.#endCall(item.id);
      case 'token_count':
        if (this.isSubagent) return;
        return this.emit(
          contextUse(objectIn(info.last_token_usage).total_tokens, info.model_context_window),
        );
      case 'task_complete':
        return this.#endTurn(payload.error ? 'failed' : 'done');
      case 'turn_aborted':
        return this.#endTurn('interrupted');
    }
  }
}
