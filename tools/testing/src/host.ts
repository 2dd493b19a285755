import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Child, Finished } from './process.ts';

interface Discovery {
  endpoint: string;
  token: string;
  pid: number;
}

interface Row {
  id: string;
  agent: string;
  project: string | null;
  state: string;
  activity: string | null;
  need: string | null;
  since: number;
  petId: string;
}

/** The built host, driven over its socket with no product code in between. */
export class RunningHost {
  constructor(
    readonly child: Child,
    readonly discovery: Discovery,
  ) {}

  /** Sends raw bytes and returns all that comes back before the host hangs up. */
  exchange(bytes: string | Buffer): Promise<string> {
    const socket = connect(this.discovery.endpoint);
    socket.write(bytes);
    return text(socket);
  }

  /** Returns the method's result, or throws its error with the code attached. */
  async call<Result = unknown>(method: string, params: object = {}): Promise<Result> {
    const request = { id: 'test', version: 1, token: this.discovery.token, method, params };
    const reply = JSON.parse(await this.exchange(`${JSON.stringify(request)}\n`)) as {
      result: Result;
      error?: { code: string; message: string };
    };
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.result;
  }

  async sessions(): Promise<Row[]> {
    return (await this.call<{ sessions: Row[] }>('sessions.list')).sessions;
  }

  /** A page's address, good for one visit. */
  async url(page: 'pet' | 'control-center'): Promise<string> {
    return (await this.call<{ url: string }>('host.ticket', { page })).url;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Finished> {
    this.child.process.kill(signal);
    return this.child.finished;
  }
}
