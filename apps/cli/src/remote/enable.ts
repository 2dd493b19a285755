import { REMOTE_RANGES, addressKind, isPort } from '@open-pets/protocol';
import { InvalidArgumentError } from 'commander';
import { UsageError } from '../define-command.ts';
import { type Consent, requireConsent } from '../setup/prompts.ts';

export interface EnableOptions extends Consent {
  bind: string;
  port: number;
  allowUnencrypted?: boolean;
}

export function parseBind(bind: string): string {
  if (addressKind(bind)) return bind;
  throw new InvalidArgumentError(`Give ${REMOTE_RANGES} of this machine, such as 127.0.0.1.`);
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && isPort(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 65535.');
}

/** Throws unless the user agrees. Beyond loopback, `--yes` alone is not enough. */
export async function getConsent(options: EnableOptions): Promise<void> {
  const { bind, port, yes, allowUnencrypted } = options;
  const isExposed = addressKind(bind) !== 'loopback';
  const risk = `Traffic to ${bind} is not encrypted: anyone on that network can read the tokens.`;
  const question = `Let paired clients reach your pet on ${bind}:${port}?`;

  await requireConsent(isExposed ? `${risk}\n${question}` : question, options);
  if (yes && isExposed && !allowUnencrypted) {
    throw new UsageError(
      `${risk} Use --bind 127.0.0.1 with "ssh -R", or add --allow-unencrypted to accept that.`,
    );
  }
}
