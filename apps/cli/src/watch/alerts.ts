// The host's alerts, as a terminal can give them. Mute and quiet have already been applied to them.
import type { HostSignal } from '@open-pets/protocol';
import { printable } from './text.ts';

const BELL = '\x07';
const ESCAPE = '\x1b';

export interface AlertOptions {
  bell?: boolean;
  notify?: boolean;
}

/** OSC 9. Our name comes first, because a leading number would make it another command. */
function notification(text: string): string {
  const sequence = `${ESCAPE}]9;OpenPets: ${printable(text)}${BELL}`;
  // tmux hands a sequence to the terminal outside only when it is wrapped.
  return process.env.TMUX ? `${ESCAPE}Ptmux;${ESCAPE}${sequence}${ESCAPE}\\` : sequence;
}

export function alertInTerminal(signal: HostSignal, { bell, notify }: AlertOptions): void {
  if (signal.kind !== 'alert') return;
  if (notify && signal.notify)
    process.stdout.write(notification(`${signal.title}. ${signal.body}`));
  if (bell) process.stdout.write(BELL);
}
