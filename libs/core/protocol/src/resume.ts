// How an open page signs in to a restarted host. The two share a lasting key, which a page holds
// only in memory and never sends. Every value that is made from the key includes the origin, so a
// program that takes over the host's old port cannot use what it learns there at the new one.

/** The answer to `POST /api/resume`, which anyone may call. */
export interface Resumption {
  /** Random, and new with each run of the host. */
  run: string;
  /** Shows that the answer comes from a holder of the key, and was made for this request. */
  proof: string;
}

const encoder = new TextEncoder();

async function sign(key: string, ...parts: string[]): Promise<string> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const signer = await crypto.subtle.importKey('raw', encoder.encode(key), algorithm, false, [
    'sign',
  ]);
  const signature = await crypto.subtle.sign('HMAC', signer, encoder.encode(JSON.stringify(parts)));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(signature)));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The secret that every API call of one run must carry. */
export function secretOfRun(key: string, origin: string, run: string): Promise<string> {
  return sign(key, 'secret', origin, run);
}

export function proofOfRun(
  key: string,
  origin: string,
  run: string,
  challenge: string,
): Promise<string> {
  return sign(key, 'proof', origin, run, challenge);
}
