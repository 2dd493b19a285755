// Loading `node:net` and warming up its streams is most of what a hook would add to Node's own
// start. A hook writes one line and leaves, so it uses the handles beneath that module. They are
// not a stable API: where they are missing, and on Windows, callers take the usual way.
import { writeSync } from 'node:fs';

export type Address = { path: string } | { host: string; port: number };

interface ConnectRequest {
  oncomplete?: (status: number) => void;
}

interface Handle {
  readonly fd: number;
  open(fd: number): number;
  connect(request: ConnectRequest, pathOrHost: string, port?: number): number;
  close(): void;
}

interface Raw {
  handle: Handle;
  request: ConnectRequest;
}

function newHandle(kind: 'Pipe' | 'TCP'): Raw | undefined {
  if (process.platform === 'win32') return undefined;
  try {
    // A hook prints nothing, not even under `--pending-deprecation`.
    process.noDeprecation = true;
    // @ts-expect-error Node's types leave `binding` out.
    const binding = process.binding(`${kind.toLowerCase()}_wrap`);
    const handle = new binding[kind](binding.constants.SOCKET);
    return { handle, request: new binding[`${kind}ConnectWrap`]() };
  } catch {
    return undefined;
  }
}

/** Makes reads of standard input return at once when it has nothing yet. False if it cannot. */
export function unblockInput(): boolean {
  return newHandle('Pipe')?.handle.open(0) === 0;
}

/** Connects, writes a short line and hangs up. Resolves to whether the line left in time. */
export function dropLine(
  address: Address,
  line: string,
  timeoutMs: number,
): Promise<boolean> | undefined {
  const raw = newHandle('path' in address ? 'Pipe' : 'TCP');
  if (!raw) return undefined;
  const { handle, request } = raw;

  return new Promise<number>((resolve) => {
    setTimeout(resolve, timeoutMs, -1).unref();
    request.oncomplete = resolve;
    const status =
      'path' in address
        ? handle.connect(request, address.path)
        : handle.connect(request, address.host, address.port);
    if (status) resolve(status);
  })
    .then((status) => status === 0 && writeSync(handle.fd, line) === Buffer.byteLength(line))
    .catch(() => false)
    .finally(() => handle.close());
}
