import type { Report, Send } from '@open-pets/client/hook';

const POLL_MS = 100;
/** The dialog usually shows within 0.3 s of the request. */
const DIALOG_POLLS = 100;
const POLLS_BETWEEN_RETRIES = 10;

export interface Surroundings {
  status(): unknown;
  isRunning(): boolean;
  now(): number;
  sleep(ms: number): Promise<void>;
}

/**
 * No event tells of the answer to a request until its tool has ended. So the hook that reported the
 * request stays, and reports the answer as soon as Claude Code's status shows it.
 */
export async function followApproval(
  request: Report & { kind: 'wait' },
  send: Send,
  claude: Surroundings,
): Promise<void> {
  for (let polls = 0; claude.status() !== 'waiting'; polls++) {
    if (polls >= DIALOG_POLLS || !claude.isRunning()) return;
    await claude.sleep(POLL_MS);
  }

  // The dialog is known to be open, so this names no turn: nothing may drop it as late. It is
  // repeated until a host has it, for one that starts while the user is being asked.
  let confirmed = false;
  let status: unknown = 'waiting';
  for (let polls = 0; status !== 'busy' && status !== 'idle'; polls++) {
    if (!claude.isRunning()) return;
    if (!confirmed && polls % POLLS_BETWEEN_RETRIES === 0) {
      confirmed = await send(
        { ...request, turn: undefined, at: claude.now() },
        { willRetry: true },
      );
    }
    await claude.sleep(POLL_MS);
    status = claude.status();
  }

  const answer = { ...request, at: claude.now() };
  const refused = status === 'idle' && request.actor === undefined;
  await send(refused ? { ...answer, kind: 'interrupted' } : { ...answer, kind: 'resume' });
}
