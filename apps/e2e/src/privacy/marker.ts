// Plants a marker in an agent's events, and looks for it on the socket and on disk.
import { readFileSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import type { RunningHost, Sandbox } from '@open-pets/testing';
import { onTestFinished } from 'vitest';

export const MARKER = 'MARKER7f3a';

/**
 * Adds the marker to every string, at any depth, bar those under a key in `kept`: the fields that
 * select a category, and the session id. A project folder gets it in all but its last name.
 */
export function plantMarker<Value>(value: Value, kept: readonly string[], key = ''): Value {
  if (typeof value === 'string') {
    if (kept.includes(key)) return value;
    return (value.startsWith('/') ? `/${MARKER}${value}` : `${value} ${MARKER}`) as Value;
  }
  if (Array.isArray(value)) return value.map((item) => plantMarker(item, kept, key)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([name, item]) => [
    name,
    plantMarker(item, kept, name),
  ]);
  return Object.fromEntries(entries) as Value;
}

export interface Tap {
  /** Sends a client through the tap. */
  env: { OPENPETS_DISCOVERY_FILE: string };
  /** Every request line so far. */
  requests: string[];
}

/** A socket in front of the host that records what clients send. */
export async function tapSocket(sandbox: Sandbox, host: RunningHost): Promise<Tap> {
  const endpoint = join(sandbox.root, 'run', 'openpets', 'openpets-tap.sock');
  const requests: string[] = [];
  const server = createServer((client) => {
    const upstream = connect(host.discovery.endpoint);
    client.on('data', (chunk) => requests.push(chunk.toString()));
    for (const socket of [client, upstream]) socket.on('error', () => undefined);
    client.pipe(upstream).pipe(client);
  });
  await new Promise<void>((resolve) => server.listen(endpoint, resolve));
  onTestFinished(() => void server.close());

  const file = sandbox.write(
    join(sandbox.root, 'tap.json'),
    JSON.stringify({ ...host.discovery, endpoint }),
  );
  return { env: { OPENPETS_DISCOVERY_FILE: file }, requests };
}

/**
 * The files under a folder that hold a text. Running processes may delete or rename a file between
 * the listing and the reading. The search then starts again, so that a renamed file is not missed.
 */
export function filesHolding(folder: string, text: string, attemptsLeft = 10): string[] {
  try {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => readFileSync(path).includes(text));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || attemptsLeft === 1) throw error;
    return filesHolding(folder, text, attemptsLeft - 1);
  }
}

/** The files of the sandbox that hold the marker. */
export function filesWithMarker(sandbox: Sandbox): string[] {
  return filesHolding(sandbox.root, MARKER);
}
