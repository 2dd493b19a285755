// Cline's hub is a daemon that runs sessions for its clients, and keeps them loaded once a client has
// gone. A plugin is told nothing of the client, but the hub logs its comings and goings in SQLite.
import { harmless } from '@open-pets/client/in-process';

const LAST_ATTACHMENT = `
  SELECT event, coalesce(
    envelope_json ->> '$.payload.clientId',
    envelope_json ->> '$.payload.session.participants[#-1].clientId') AS client
  FROM hub_events
  WHERE session_id = ? AND event IN ('session.created', 'session.attached', 'session.detached')
  ORDER BY sequence DESC LIMIT 1`;

const CLIENT = `
  SELECT envelope_json ->> '$.payload.metadata.pid' AS pid,
    envelope_json ->> '$.payload.clientType' AS type
  FROM hub_events
  WHERE session_id IS NULL AND event = 'hub.client.registered'
    AND envelope_json ->> '$.payload.clientId' = ?
  ORDER BY sequence DESC LIMIT 1`;

type Row = Record<string, unknown>;
const NO_ROW: Row = {};

/** The hub runs on Bun. */
interface BunSqlite {
  Database: new (
    file: string,
    options: { readonly: true },
  ) => { query(sql: string): { get(value: unknown): Row | null }; close(): void };
}

/** A log that is missing or has another layout gives no row. */
function rowOf(file: string, sql: string, value: unknown): Row {
  let row: Row | null = null;
  harmless(() => {
    const { Database } = process.getBuiltinModule('bun:sqlite') as BunSqlite;
    const database = new Database(file, { readonly: true });
    try {
      row = database.query(sql).get(value);
    } finally {
      database.close();
    }
  })();
  return row ?? NO_ROW;
}

export interface HubClient {
  pid?: number;
  /** It is `cline` in a terminal, which stays for as long as its session is in use. */
  isTerminal: boolean;
}

/** The client that last took up the session. */
export function clientOf(file: string, session: string): HubClient {
  const { event, client } = rowOf(file, LAST_ATTACHMENT, session);
  const { pid, type } =
    client && event !== 'session.detached' ? rowOf(file, CLIENT, client) : NO_ROW;
  return { pid: typeof pid === 'number' ? pid : undefined, isTerminal: type === 'cli' };
}

/** Whether the user has left the session, by quitting or by starting another. */
export function wasLeft(file: string, session: string): boolean {
  return rowOf(file, LAST_ATTACHMENT, session).event === 'session.detached';
}
