// The follower: one detached process that reads what an agent appends to its own session files, and
// reports that session's state. It sleeps until a file changes, and has no timer while the agent rests.
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { cleanLabel } from '@open-pets/agent-events';
import { NEW_CONVERSATION, advance, statusOf } from '@open-pets/agent-events/sessions';
import type { SessionEvent } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { describeChildren, isStillRunning, processStat } from '@open-pets/protocol/processes';
import { setTimeout as sleep } from 'node:timers/promises';
import { toEvent } from '../events.ts';
import { keepEvent } from '../kept-events.ts';
import { sendOrKeep } from '../remote/courier.ts';
import { remoteTarget } from '../remote/target.ts';
import { ReporterLink } from '../reporter-link.ts';
import { waitAtMost } from '../wait-at-most.ts';
import { Claim, EVERY_HOOK, deleteLeftovers } from './claims.ts';
import type { Change, FollowerMapping, Note, Outlet, Reader, Start } from './mapping.ts';
import { Sources } from './sources.ts';

/** Looking at processes costs a program's start outside Linux. */
const CHECK_AGAIN_MS = process.platform === 'linux' ? 100 : 250;
const CHECK_AGENT_MS = 1_000;
/** Hooks take over if the follower has read no record that it knows within this time. */
const FORMAT_GRACE_MS = 2_000;
/** The hooks of a session's end find its claim still there, and so start no Node. */
const LINGER_MS = 1_000;
const LAST_SEND_MS = 1_000;

/** What the hook that starts a follower tells it. */
export interface Launch<Facts> extends Start<Facts> {
  claim: string;
  /** That hook's event, which says who the session is. */
  event: SessionEvent;
  note: Note;
  /** The process that runs the hooks. */
  agentPid: number;
  claimedAt: number;
}

function watchProcess(pid: number): () => boolean {
  const startedAt = processStat(pid)?.startedAt;
  return () => isStillRunning(pid, startedAt);
}

export class Follower<Facts> {
  readonly #claim: Claim;
  readonly #files: Sources;
  readonly #notes: Sources;
  readonly #link: ReporterLink;
  readonly #reader: Reader;
  readonly #isAgentRunning: () => boolean;
  readonly #owners: (() => boolean)[];
  #origin: SessionEvent;
  #conversation = NEW_CONVERSATION;
  #isUnderstood?: boolean;
  #areHooksReporting = false;
  #wantsCheck = false;
  #isAwake = false;
  #isClosing = false;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly mapping: FollowerMapping<Facts>,
    private readonly launch: Launch<Facts>,
    private readonly script: string,
  ) {
    const { event, agentPid, facts } = launch;
    const owners = event.pid === undefined ? mapping.owners?.(facts) : undefined;
    this.#origin = { ...event, ...owners?.certain, speech: undefined };
    this.#isAgentRunning = watchProcess(agentPid);
    this.#owners = owners?.pids.map(watchProcess) ?? [];

    this.#claim = new Claim(launch.claim);
    this.#files = new Sources(event.at, this.#wake);
    this.#notes = new Sources(event.at, this.#wake);
    this.#link = new ReporterLink({ since: launch.claimedAt, onChange: this.#wake });
    const outlet: Outlet = {
      emit: (change) => change && this.#apply(change),
      follow: this.#files.add.bind(this.#files),
      setUnderstood: (isUnderstood) => void (this.#isUnderstood = isUnderstood),
      describe: ({ name, headless = this.#origin.headless }) => {
        this.#origin = {
          ...this.#origin,
          headless,
          name: cleanLabel(name ?? '') || this.#origin.name,
        };
      },
    };
    this.#reader = mapping.read(outlet, facts);
  }

  start(): void {
    const { notesPath } = this.#claim;
    deleteLeftovers(dirname(notesPath));
    this.#reader.note?.(this.launch.note);
    this.#notes.add({ name: 'notes', folder: dirname(notesPath), files: basename(notesPath) });
    for (const source of this.launch.sources) this.#files.add(source);
  }

  /** However many files have changed, they are read once. */
  readonly #wake = (): void => {
    if (!this.#isAwake) setImmediate(() => this.#look());
    this.#isAwake = true;
  };

  #apply(change: Change): void {
    const { agent, session } = this.#origin;
    const event = toEvent({ ...change, session }, { agent, at: Date.now() });
    if (event) this.#conversation = advance(this.#conversation, event);
  }

  /** Just after the start, the claim still names the hook that started us, which is our parent. */
  #hasClaim(): boolean {
    return [process.pid, process.ppid].includes(this.#claim.holder()) && existsSync(this.script);
  }

  #look(): void {
    this.#isAwake = false;
    clearTimeout(this.#timer);
    if (this.#isClosing) return;
    // Another follower has taken over, or OpenPets has been removed.
    if (!this.#hasClaim()) return void this.#close({ endsSession: false });

    // Asked before the reading, so that whatever the agent wrote as it went is still read.
    const isOwned = this.#owners.length === 0 || this.#owners.some((isRunning) => isRunning());
    const hasGone = !this.#isAgentRunning() || !isOwned;
    this.#read();
    if (hasGone || this.#conversation.isOver) return void this.#close({ endsSession: true });
    this.#report();
    this.#setTimer();
  }

  #read(): void {
    const readFiles = this.#files.measure();
    this.#notes.measure()({ record: (note) => this.#reader.note?.(note as Note) });
    readFiles(this.#reader);
    const children = (): string[] => describeChildren(this.launch.agentPid);
    this.#wantsCheck = this.#reader.check?.({ now: performance.now(), children }) ?? false;
  }

  #report(): void {
    const leavesToHooks = !(this.#isUnderstood ?? performance.now() < FORMAT_GRACE_MS);
    if (leavesToHooks !== this.#areHooksReporting) {
      const { nodeHooks, notedHooks } = this.mapping.hooks;
      this.#claim.assign(process.pid, {
        nodeHooks: leavesToHooks ? [EVERY_HOOK] : nodeHooks,
        notedHooks,
      });
      this.#areHooksReporting = leavesToHooks;
    }
    if (this.#isUnderstood) this.#link.update(this.#origin, this.#conversation);
    else this.#link.forget(this.#origin.session);
  }

  /** While the agent rests, a host that can see its process watches that for us. */
  #setTimer(): void {
    const { state } = statusOf(this.#conversation);
    const canSleep = state !== 'busy' && state !== 'waiting' && this.#link.hostWatchesAgent;
    if (canSleep && !this.#wantsCheck) return;
    this.#timer = setTimeout(this.#wake, this.#wantsCheck ? CHECK_AGAIN_MS : CHECK_AGENT_MS);
  }

  async #close({ endsSession }: { endsSession: boolean }): Promise<void> {
    this.#isClosing = true;
    const isOver = this.#conversation.isOver;
    if (endsSession) await this.#reportEnd();
    if (isOver && this.#isAgentRunning()) await sleep(LINGER_MS);
    // A shared process may run more of this session's hooks. The claim of a dead follower lets them through.
    const mayHaveMoreHooks = endsSession && !isOver && this.#isAgentRunning();
    if (this.#claim.holder() === process.pid && !mayHaveMoreHooks) this.#claim.remove();
    process.exit(0);
  }

  async #reportEnd(): Promise<void> {
    if (!this.#conversation.isOver) {
      // An agent that went without a word may have crashed, so its last outcome is still news.
      this.#origin = { ...this.#origin, keepsOutcome: true };
      this.#reader.finish?.();
    }
    const conversation = { ...this.#conversation, mayResume: undefined };
    if (this.#isUnderstood) {
      this.#link.update(this.#origin, { ...conversation, isOver: false });
      this.#link.update(this.#origin, { ...conversation, isOver: true });
      await waitAtMost(this.#link.send(), LAST_SEND_MS);
      if (this.#link.lastEndDelivered === this.#origin.session) return;
    }
    // No host has heard this, and one that starts later must not take the session for a live one.
    const { agent, session, pid, pidSpace } = this.launch.event;
    const { headless, keepsOutcome } = this.#origin;
    const origin = { agent, session, pid, pidSpace, headless, keepsOutcome };
    const end = { kind: 'end', ...origin, at: Date.now() } as const;
    await (remoteTarget({}, process.env) ? sendOrKeep : keepEvent)(end, thisMachine());
  }
}
