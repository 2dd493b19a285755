// What the records of Copilot CLI's `events.jsonl` mean.
import { classifyTool } from '@open-pets/agent-events';
import {
  type Change,
  type Outlet,
  type Reader,
  type RecordPlace,
  contextUse,
} from '@open-pets/client/follower';
import { type Payload, listIn, objectIn } from '@open-pets/client/hook';
import { Branches } from './branches.ts';
import { WORKSPACE, usersNameIn } from './workspace.ts';

const FORMAT_VERSION = 1;

/** Tools that do nothing but wait for the user. */
const ASKING_TOOLS = new Map<unknown, Pick<Change & { kind: 'wait' }, 'need' | 'detail'>>([
  ['ask_user', { need: 'question' }],
  ['exit_plan_mode', { need: 'approval', detail: 'plan' }],
]);

export interface Facts {
  /** The time in the payload of the hook that started the follower. */
  hookTime: number;
  isUnattended: boolean;
}

export class CopilotReader implements Reader {
  readonly #branches: Branches;
  #hasKnownHeader = false;
  #recordsHooks = false;
  #isInTurn = false;
  /** The model's latest reply called no tool. */
  #hasAnswered = false;

  constructor(
    private readonly outlet: Outlet,
    private readonly facts: Facts,
  ) {
    this.#branches = new Branches(facts.hookTime);
  }

  record(record: Payload, { source, isFirst, isOld }: RecordPlace): void {
    if (source === WORKSPACE)
      return this.outlet.describe({ name: usersNameIn(String(record.text)) });
    const { type, agentId } = record;
    const data = objectIn(record.data);
    if (isFirst) {
      this.#hasKnownHeader = type === 'session.start' && data.version === FORMAT_VERSION;
      if (!this.#hasKnownHeader) this.outlet.setUnderstood(false);
    }
    this.#recordsHooks ||= type === 'hook.start';
    if (!this.#branches.isOwn(record) || isOld) return;

    const actor = typeof agentId === 'string' ? agentId : undefined;
    const change = this.#workIn(type, data) ?? (actor ? undefined : this.#turnChangeIn(type, data));
    if (change) this.outlet.emit({ ...change, actor });
    if (change && this.#hasKnownHeader) this.outlet.setUnderstood(true);
  }

  /** Esc before any reply takes the prompt back out, by writing the file anew without it. */
  replaced(): void {
    this.outlet.emit(this.#endTurn('interrupted'));
  }

  /** Copilot writes its records in batches, and a headless run can exit before the last. */
  finish(): void {
    this.outlet.emit(this.#endTurn(this.#hasAnswered ? 'done' : 'interrupted'));
  }

  /** What the main conversation and its subagents have in common. */
  #workIn(type: unknown, data: Payload): Change | undefined {
    const call = String(data.toolCallId);
    switch (type) {
      case 'tool.execution_start': {
        const asking = this.facts.isUnattended ? undefined : ASKING_TOOLS.get(data.toolName);
        if (asking) return { kind: 'wait', call, ...asking };
        const activity = classifyTool(data.toolName, objectIn(data.arguments).command);
        return { kind: 'tool-start', call, activity };
      }
      case 'tool.execution_complete':
        return { kind: 'tool-end', calls: [call] };
      case 'permission.requested': {
        if (this.facts.isUnattended || data.resolvedByHook) return undefined;
        const [wait, forCall] = [
          String(data.requestId),
          objectIn(data.permissionRequest).toolCallId,
        ];
        return { kind: 'wait', need: 'approval', wait, call: String(forCall ?? wait) };
      }
      case 'permission.completed':
        return { kind: 'resume', wait: String(data.requestId) };
      case 'subagent.started':
        return { kind: 'subagent-start' };
      case 'subagent.completed':
      case 'subagent.failed':
        return { kind: 'subagent-stop' };
      default:
        return undefined;
    }
  }

  #turnChangeIn(type: unknown, data: Payload): Change | undefined {
    switch (type) {
      case 'user.message':
        // A prompt that is typed during a turn joins that turn.
        return data.delivery === 'steering' ? undefined : this.#work({ kind: 'prompt' });
      case 'assistant.turn_start':
        return this.#work({ kind: 'progress' });
      case 'assistant.message':
        this.#hasAnswered = listIn(data.toolRequests).length === 0;
        return this.#isInTurn ? { kind: 'progress' } : undefined;
      case 'assistant.turn_end':
        return this.#hasAnswered && !this.#recordsHooks ? this.#endTurn('done') : undefined;
      case 'hook.start': {
        const isFailedAttempt = objectIn(data.input).errorContext === 'model_call';
        return isFailedAttempt && this.#isInTurn
          ? { kind: 'progress', detail: 'retrying' }
          : undefined;
      }
      case 'hook.end': {
        const stops = data.hookType === 'agentStop' && objectIn(data.output).decision !== 'block';
        return stops ? this.#endTurn('done') : undefined;
      }
      case 'session.compaction_start':
        return this.#isInTurn ? { kind: 'progress', detail: 'compacting' } : undefined;
      case 'session.compaction_complete':
        return this.#isInTurn ? { kind: 'progress' } : undefined;
      case 'session.usage_record':
        return contextUse(objectIn(data.usage).inputTokens, objectIn(data.usage).maxPromptTokens);
      case 'session.error':
        return this.#endTurn('failed');
      case 'abort':
        this.#isInTurn = false;
        return { kind: 'interrupted' };
      case 'session.shutdown':
        this.finish();
        return { kind: 'end' };
      default:
        return undefined;
    }
  }

  #work(change: Change): Change {
    this.#isInTurn = true;
    this.#hasAnswered = false;
    return change;
  }

  #endTurn(kind: 'done' | 'failed' | 'interrupted'): Change | undefined {
    if (!this.#isInTurn) return undefined;
    this.#isInTurn = false;
    return { kind };
  }
}
