import {
  type HostMessage,
  type MethodName,
  type ParamsOf,
  type Reply,
  type ResultOf,
  SECRET_HEADER,
} from '@open-pets/protocol';
import { t } from '../language/translate.ts';

const SECRET_KEY = 'openpets-secret';

/** The host answered, but does not know this page's secret. */
export class NotSignedIn extends Error {}

/** The secret is good for one run of the host. The tab keeps it, so that a reload stays signed in. */
export function keepSecret(secret: string): void {
  sessionStorage.setItem(SECRET_KEY, secret);
}

function secretHeader(): Record<string, string> {
  return { [SECRET_HEADER]: sessionStorage.getItem(SECRET_KEY) ?? '' };
}

export function post(path: string, body: object, signal?: AbortSignal): Promise<Response> {
  return fetch(path, {
    method: 'POST',
    headers: { ...secretHeader(), 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });
}

export async function get(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(path, { headers: secretHeader(), signal });
  if (response.status === 401 || response.status === 403) throw new NotSignedIn();
  if (!response.ok) throw new Error(t('common.badStatus', { status: response.status }));
  return response;
}

/** Calls a method of the host. A failure's message is fit to show. */
export async function call<Name extends MethodName>(
  method: Name,
  params: ParamsOf<Name>,
  signal?: AbortSignal,
): Promise<ResultOf<Name>> {
  const reply = await post(`/api/call/${method}`, params, signal)
    .then((response) => response.json() as Promise<Reply<ResultOf<Name>>>)
    .catch((cause: unknown) => {
      throw new Error(t('common.noAnswer'), { cause });
    });
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.result;
}

/** The file at `/api/files/<kind>/<id>`. */
export async function fetchFile(kind: string, id: string, signal?: AbortSignal): Promise<Blob> {
  return (await get(`/api/files/${kind}/${encodeURIComponent(id)}`, signal)).blob();
}

/** The host's messages, until it hangs up. */
export async function* hostMessages(signal: AbortSignal): AsyncGenerator<HostMessage> {
  const { body } = await get('/api/events?heartbeat', signal);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter(Boolean)) yield JSON.parse(line) as HostMessage;
  }
}
