import { REMOTE_RANGES, addressKind, isPort } from '@open-pets/protocol';
import { InvalidArgumentError } from 'commander';
import { UsageError } from '../define-command.ts';
import { canAsk, cannotAsk, confirm } from '../setup/prompts.ts';

export interface EnableOptions {
  bind: string;
  port: number;
  yes?: boolean;
  allowUnencrypted?: boolean;
  json?: boolean;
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

  if (canAsk(options)) {
    const question = `Let paired clients reach your pet on ${bind}:${port}?`;
    if (await confirm(isExposed ? `${risk}\n${question}` : question)) return;
    throw new Error('Nothing was changed.');
  }
  if (!yes) throw cannotAsk();
  if (isExposed && !allowUnencrypted) {
    throw new UsageError(
      `${risk} Use --bind 127.0.0.1 with "ssh -R", or add --allow-unencrypted to accept that.`,
    );
  }
}
