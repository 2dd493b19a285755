import { type Conversation, NEW_CONVERSATION, advance } from '@open-pets/agent-events/sessions';
import { type Report, toEvent } from './events.ts';
import { ReporterLink } from './reporter-link.ts';
import type { TransportOptions } from './select-transport.ts';
import { surroundings } from './sender.ts';
import { waitAtMost } from './wait-at-most.ts';

const MAX_SESSIONS = 256;
const FLUSH_TIMEOUT_MS = 500;

export interface ReporterOptions extends TransportOptions {
  agent: string;
  pet?: string;
  /** The process serves several terminals, so its own terminal and label are not sent. */
  sharedProcess?: boolean;
}

export interface Reporter {
  /** Takes one change and returns at once. It never throws, and never keeps the process alive. */
  report(report: Report): void;
  /** Waits, for half a second at most, until the host has every change. For an agent's shutdown. */
  flush(): Promise<void>;
  /** Stops reporting its sessions without ending them, for another reporter to take them over. */
  release(): void;
}

/** For plugins that run inside the agent. It works out each session's state, and keeps the host told. */
export function createReporter(options: ReporterOptions): Reporter {
  const { agent, pet } = options;
  const sender = { ...surroundings(options.env ?? process.env, options.sharedProcess), agent, pet };
  const link = new ReporterLink(options);
  /** The one last heard from comes last. */
  const conversations = new Map<string, Conversation>();

  function forget(session: string): void {
    conversations.delete(session);
    link.forget(session);
  }

  function makeRoom(): void {
    const all = [...conversations];
    const [leaving] = all.find(([, { waits }]) => waits.length === 0) ?? all[0] ?? [];
    if (leaving) forget(leaving);
  }

  return {
    report(report) {
      const now = performance.timeOrigin + performance.now();
      const event = toEvent(report, { ...sender, at: now });
      if (!event) return;
      const before = conversations.get(event.session) ?? NEW_CONVERSATION;
      const conversation = advance(before, event);
      if (before.isOver && conversation.isOver) return;
      conversations.delete(event.session);
      conversations.set(event.session, conversation);
      link.update(event, conversation);
      if (conversations.size > MAX_SESSIONS) makeRoom();
    },
    flush: () => waitAtMost(link.send(), FLUSH_TIMEOUT_MS),
    release: () => [...conversations.keys()].forEach(forget),
  };
}
