import type { Writable } from 'node:stream';
import type { HostMessage, HostView } from '@open-pets/protocol';

const MAX_STREAMS = 256;
const MAX_UNREAD_BYTES = 256 * 1024;
const HEARTBEAT_MS = 10_000;

interface Reader {
  /** The desktop shell, as opposed to a page. */
  readonly isShell: boolean;
  /** It missed something while it was not reading. */
  behind: boolean;
}

const lineOf = (message: HostMessage): string => `${JSON.stringify(message)}\n`;

/** Until the stream closes, shows its reader that the host is quiet and not frozen. */
export function sendHeartbeats(stream: Writable): void {
  const beat = (): unknown => stream.writableLength === 0 && stream.write(lineOf({ view: {} }));
  const timer = setInterval(beat, HEARTBEAT_MS);
  stream.on('close', () => clearInterval(timer));
}

/**
 * The open `/api/events` responses. Nothing is queued for a reader that has stopped: it gets the
 * whole view again when it reads on.
 */
export class EventStreams {
  readonly #readers = new Map<Writable, Reader>();

  constructor(private readonly currentView: () => HostView) {}

  get hasShell(): boolean {
    return [...this.#readers.values()].some(({ isShell }) => isShell);
  }

  add(stream: Writable, isShell: boolean): void {
    const [oldest] = this.#readers.keys();
    if (this.#readers.size >= MAX_STREAMS) oldest?.destroy();

    const reader = { isShell, behind: false };
    const sendAll = (): void => void stream.write(lineOf({ view: this.currentView() }));
    this.#readers.set(stream, reader);
    stream.on('close', () => this.#readers.delete(stream));
    stream.on('drain', () => {
      if (reader.behind) sendAll();
      reader.behind = false;
    });
    sendAll();
  }

  send(message: HostMessage): void {
    if (this.#readers.size === 0) return;
    const line = lineOf(message);
    for (const [stream, reader] of this.#readers) {
      if (stream.writableLength > MAX_UNREAD_BYTES) reader.behind = true;
      else stream.write(line);
    }
  }
}
