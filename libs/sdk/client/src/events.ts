import { cleanLabel, projectName } from '@open-pets/agent-events';
import type { SessionChange, SessionEvent, SessionOrigin } from '@open-pets/protocol';

const MAX_LISTED_IDS = 256;

/**
 * What an agent's runtime says happened. Ids and `folder` may come straight from the agent's
 * payload, unchecked: `toEvent` is what makes them safe to send.
 */
export type Report = SessionChange &
  Partial<
    Omit<SessionOrigin, 'session' | 'project' | 'branch' | 'name' | 'pidSpace' | 'headless'>
  > & {
    session: unknown;
    turn?: unknown;
    actor?: unknown;
    /** The project folder. Only its last name and its Git branch are sent. */
    folder?: unknown;
    /** Only a name that the agent flags as the user's own. */
    name?: unknown;
    /** Give a function where this is slow to find out. It is called only as a session or a turn begins. */
    headless?: boolean | (() => boolean);
    /** The agent's own time for the event, in epoch milliseconds, when it gives one. */
    at?: number;
  };

/** A short stand-in (FNV-1a) that can be compared with others and tells nothing by itself. */
export function opaque(id: unknown): string | undefined {
  if (typeof id !== 'number' && (typeof id !== 'string' || id === '')) return undefined;
  let hash = 0x811c9dc5;
  for (const character of String(id).slice(0, 512)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

function opaqueList(ids: readonly unknown[] | undefined): string[] | undefined {
  return ids?.slice(0, MAX_LISTED_IDS).flatMap((id) => opaque(id) ?? []);
}

/** Copies each known field by name, so that nothing else in a report can be sent by mistake. */
function changeOf(report: Report): SessionChange {
  const { kind } = report;
  switch (kind) {
    case 'progress':
      return { kind, activity: report.activity };
    case 'tool-start': {
      const { activity, reaction } = report;
      return {
        kind,
        activity,
        reaction,
        call: opaque(report.call),
        tool: opaque(report.tool),
        batch: opaque(report.batch),
      };
    }
    case 'tool-end':
      return { kind, calls: opaqueList(report.calls) };
    case 'wait': {
      const ids = {
        wait: opaque(report.wait),
        call: opaque(report.call),
        tool: opaque(report.tool),
      };
      return { kind, need: report.need, reminder: report.reminder, ...ids };
    }
    case 'resume':
      return { kind, wait: opaque(report.wait) };
    case 'done':
      return { kind, background: opaqueList(report.background) };
    case 'interrupted':
      return { kind, background: opaqueList(report.background), unlessEnded: report.unlessEnded };
    case 'failed':
      return { kind, provisional: report.provisional };
    default:
      return { kind };
  }
}

/** What is the same for every report of one process. */
export type Sender = Pick<SessionOrigin, 'agent' | 'pet' | 'terminal' | 'pidSpace' | 'name'> & {
  at: number;
  branchOf?(folder: string): string | undefined;
};

/** The privacy boundary: all that reaches the host about a session passes through here. */
export function toEvent(report: Report, sender: Sender): SessionEvent | undefined {
  const readable = typeof report.session === 'string' && /^[\w.:-]{1,120}$/.test(report.session);
  const session = readable ? (report.session as string) : opaque(report.session);
  if (!session) return undefined;

  const { pid, at, folder, headless } = report;
  const name = typeof report.name === 'string' && report.name ? report.name : sender.name;
  // What takes a file to find out is asked only as a session or a turn begins. The host keeps it.
  const begins = report.kind === 'start' || report.kind === 'prompt';
  const branch = begins && typeof folder === 'string' ? sender.branchOf?.(folder) : undefined;
  return {
    ...changeOf(report),
    agent: report.agent ?? sender.agent,
    session,
    at: Number.isFinite(at) ? (at as number) : sender.at,
    turn: opaque(report.turn),
    actor: opaque(report.actor),
    detail: report.detail,
    context: report.context,
    project: projectName(folder),
    branch: branch && cleanLabel(branch),
    name: name && cleanLabel(name),
    headless: typeof headless !== 'function' ? headless : begins ? headless() : undefined,
    keepsOutcome: report.keepsOutcome,
    pid: Number.isInteger(pid) && (pid as number) > 1 ? pid : undefined,
    pidSpace: sender.pidSpace,
    terminal: report.terminal ?? sender.terminal,
    pet: (report.pet ?? sender.pet)?.slice(0, 128),
    silentRefusal: report.silentRefusal,
    silentAnswer: report.silentAnswer,
    mute: report.mute,
    speech: report.speech,
  };
}
