// Gemini writes a reply's tool calls when it schedules them, and again once they have all ended. It
// asks about every call of a reply before it runs any, and writes nothing when it is answered.
import { callId, classifyTool } from '@open-pets/agent-events';
import { UNCONFIRMED_AFTER_MS } from '@open-pets/agent-events/sessions';
import type { Note, Outlet, Surroundings } from '@open-pets/client/follower';
import { type Payload, objectIn } from '@open-pets/client/hook';
import type { Detail, Need } from '@open-pets/protocol';
import { SUBAGENT_TOOL } from './mapping.ts';

const ENDED: readonly unknown[] = ['success', 'error', 'cancelled'];
const COMPARED_LENGTH = 200;

interface Call {
  reply: string;
  command?: string;
  /** An approved command starts, and an edit ends at once. Nothing shows the approval of another tool. */
  showsApproval: boolean;
}

interface Request {
  id: string;
  mark: unknown;
  /** It asks to approve a tool, which may then run for long. A question or a plan ends when answered. */
  isForTool: boolean;
  /** The time from which its wait may be unconfirmed. */
  unconfirmedAt?: number;
  /** The reply that it is about, once that has been read. */
  reply?: string;
  /** The commands that were running before it, which cannot be its answer. */
  earlier?: string[];
}

/** Gemini wraps every shell command in a script that has this word in it. */
const isShellCommand = (child: string): boolean => child.includes('bgpids');

export class ToolCalls {
  readonly #open = new Map<string, Call>();
  #requests: Request[] = [];
  #count = 0;

  constructor(private readonly emit: Outlet['emit']) {}

  get isAsking(): boolean {
    return this.#requests.some(({ reply }) => reply !== undefined);
  }

  clear(): void {
    this.#open.clear();
    this.#requests = [];
  }

  request({ need, detail, mark }: Note): void {
    const id = `request ${++this.#count}`;
    this.#requests.push({ id, mark, isForTool: need === 'approval' && !detail });
    this.#findReplies();
    this.emit({ kind: 'wait', need: need as Need, detail: detail as Detail, wait: id, call: id });
  }

  /** Takes a reply's calls as they stand now. Returns whether any of them was open until now. */
  update(reply: string, calls: readonly Payload[]): boolean {
    const wasOpen = calls.some(({ id }) => this.#open.has(String(id)));
    for (const { id, name, args, status } of calls) {
      const call = String(id);
      const { command } = objectIn(args);
      if (ENDED.includes(status)) {
        if (this.#open.delete(call)) this.emit({ kind: 'tool-end', calls: [call] });
      } else if (!this.#open.has(call)) {
        // A subagent's requests are about the calls in its own file.
        const owner = name === SUBAGENT_TOOL ? '' : reply;
        const activity = classifyTool(name, command);
        this.#open.set(call, {
          reply: owner,
          command: typeof command === 'string' ? command : undefined,
          showsApproval: typeof command === 'string' || activity === 'editing',
        });
        this.emit({ kind: 'tool-start', call, activity });
      }
    }
    this.#findReplies();
    this.#answer((request) => request.reply === reply && this.#callsOf(reply).length === 0);
    return wasOpen;
  }

  /** A command that starts shows that its reply is approved. Returns whether a request is still open. */
  check({ now, children }: Surroundings): boolean {
    if (this.#requests.length === 0) return false;
    const running = children().filter(isShellCommand);
    this.#answer((request) => {
      const earlier = (request.earlier ??= running);
      const started = running.filter((child) => !earlier.includes(child));
      const commands = this.#callsOf(request.reply).flatMap(({ command }) => command ?? []);
      return commands.some((command) =>
        started.some((child) => child.includes(command.trim().slice(0, COMPARED_LENGTH))),
      );
    });
    for (const request of this.#requests) this.#markIfUnconfirmed(request, now);
    return this.#requests.length > 0;
  }

  #markIfUnconfirmed(request: Request, now: number): void {
    const { id, reply, isForTool } = request;
    request.unconfirmedAt ??= now + UNCONFIRMED_AFTER_MS;
    if (!isForTool || now < request.unconfirmedAt) return;
    if (this.#callsOf(reply).every(({ showsApproval }) => showsApproval)) return;
    request.unconfirmedAt = Infinity;
    this.emit({ kind: 'wait', need: 'approval', detail: 'unconfirmed', wait: id, call: id });
  }

  #callsOf(reply: string | undefined): Call[] {
    return [...this.#open.values()].filter((call) => call.reply === reply);
  }

  #findReplies(): void {
    const calls = [...this.#open.values()].filter(({ reply }) => reply !== '');
    for (const request of this.#requests) {
      const fits = ({ command }: Call): boolean => callId('', { command }) === request.mark;
      request.reply ??= (calls.findLast(fits) ?? calls.at(-1))?.reply;
    }
  }

  #answer(isAnswered: (request: Request) => boolean): void {
    const answered = this.#requests.filter(isAnswered);
    this.#requests = this.#requests.filter((request) => !answered.includes(request));
    for (const { id } of answered) this.emit({ kind: 'resume', wait: id });
  }
}
