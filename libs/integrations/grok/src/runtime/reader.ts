// Grok's `updates.jsonl` has a session's turns, tools and subagents, and its `events.jsonl` has the
// answers to requests. Only its log tells of a prompt that is taken back before the model replies.
import { basename, join } from 'node:path';
import { classifyTool } from '@open-pets/agent-events';
import type {
  Change,
  Note,
  Outlet,
  Reader,
  RecordPlace,
  Source,
  Surroundings,
} from '@open-pets/client/follower';
import { type Payload, objectIn } from '@open-pets/client/hook';
import { Requests } from './requests.ts';

export const SUMMARY = 'summary';
export const UPDATES = 'updates';
export const LOG = 'log';

/** The tools that wait for the user by themselves. */
const ASKING_TOOLS = new Map<unknown, Change & { kind: 'wait' }>([
  ['ask_user_question', { kind: 'wait', need: 'question' }],
  ['exit_plan_mode', { kind: 'wait', need: 'approval', detail: 'plan' }],
]);

export interface Facts {
  session: string;
  folder: string;
  /** The time of the hook that started the follower. Earlier records are history. */
  since: number;
}

/** The source is named for its session, which for a subagent is also that subagent's id. */
export function requestsIn(folder: string): Source {
  return { name: basename(folder), folder, files: 'events.jsonl' };
}

export class GrokReader implements Reader {
  readonly #requests: Requests;
  /** When the turn that is under way was last given a prompt. */
  #promptedAt?: number;
  #isHeadless = false;
  #isEnding = false;

  constructor(
    private readonly outlet: Outlet,
    private readonly facts: Facts,
  ) {
    this.#requests = new Requests(outlet.emit);
  }

  note({ hook, askedAt }: Note): void {
    if (hook === 'SessionEnd') this.#isEnding = true;
    else if (typeof askedAt === 'number') this.#requests.announce(askedAt);
  }

  record(record: Payload, { source, isFirst }: RecordPlace): void {
    if (source === SUMMARY) return this.#onSummary(record);
    const { update, _meta: meta } = objectIn(record.params);
    const at = Number(objectIn(meta).agentTimestampMs ?? Date.parse(String(record.ts)));
    if (source === UPDATES && isFirst) this.outlet.setUnderstood(Boolean(update) && at > 0);
    if (!(at >= this.facts.since)) return;

    if (source === UPDATES) this.#onUpdate(objectIn(update), at);
    else if (source === LOG) this.#onLog(record, at);
    else this.#requests.read(record, at, source === this.facts.session ? undefined : source);
  }

  check({ now }: Surroundings): boolean {
    if (this.#isEnding) this.outlet.emit({ kind: 'end' });
    return this.#requests.check(now, this.#promptedAt !== undefined);
  }

  #onSummary({ session_kind: kind }: Payload): void {
    this.#isHeadless ||= kind === 'headless';
    if (this.#isHeadless) this.outlet.describe({ headless: true });
  }

  #onUpdate(update: Payload, at: number): void {
    const { sessionUpdate: kind, subagent_id: subagent } = update;
    if (kind === 'subagent_spawned') this.#onSubagent(String(subagent));
    else if (kind === 'subagent_finished') {
      this.outlet.emit({ kind: 'subagent-stop', actor: String(subagent) });
    } else if (kind === 'user_message_chunk') this.#onPrompt(update, at);
    else if (this.#promptedAt !== undefined) this.#onUpdateInTurn(update);
  }

  #onSubagent(id: string): void {
    this.outlet.emit({ kind: 'subagent-start', actor: id });
    this.outlet.follow(requestsIn(join(this.facts.folder, '..', basename(id))));
  }

  #onPrompt({ content }: Payload, at: number): void {
    // A command that the user runs with `!` is no turn of the agent's.
    if (objectIn(objectIn(content)._meta).bash_command) return;
    if (this.#promptedAt === undefined) this.outlet.emit({ kind: 'prompt' });
    this.#promptedAt = at;
  }

  #onUpdateInTurn(update: Payload): void {
    const { sessionUpdate: kind, title: tool, status, stop_reason: reason } = update;
    const call = String(update.toolCallId);
    if (kind === 'tool_call') {
      const activity = classifyTool(tool, objectIn(update.rawInput).command);
      this.outlet.emit({ kind: 'tool-start', call, activity });
      const wait = ASKING_TOOLS.get(tool);
      if (wait && !this.#isHeadless) this.outlet.emit({ ...wait, call });
    } else if (kind === 'tool_call_update' && (status === 'completed' || status === 'failed')) {
      this.outlet.emit({ kind: 'tool-end', calls: [call] });
    } else if (kind === 'turn_completed') {
      this.#endTurn(
        reason === 'end_turn' ? 'done' : reason === 'cancelled' ? 'interrupted' : 'failed',
      );
    }
  }

  #onLog({ sid, ctx }: Payload, at: number): void {
    const wasTakenBack =
      sid === this.facts.session && objectIn(ctx).rewind_disposition === 'rewound';
    if (wasTakenBack && at >= (this.#promptedAt ?? Infinity)) this.#endTurn('interrupted');
  }

  #endTurn(kind: 'done' | 'failed' | 'interrupted'): void {
    this.#promptedAt = undefined;
    this.outlet.emit({ kind });
  }
}
