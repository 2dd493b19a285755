import { UsageError } from '../define-command.ts';
import type { Output } from '../output.ts';

/** The flags of a command that asks before it acts. */
export interface Consent extends Output {
  yes?: boolean;
}

export function canAsk({ yes, json }: Consent): boolean {
  return !yes && !json && process.stdin.isTTY && process.stdout.isTTY;
}

export function cannotAsk(): UsageError {
  return new UsageError('Nothing was changed, because there is nobody to ask. Add --yes to agree.');
}

export async function confirm(message: string): Promise<boolean> {
  const prompts = await import('@clack/prompts');
  return (await prompts.confirm({ message, initialValue: false })) === true;
}

/** Asks, unless `--yes` was given. It throws when the user says no, or when there is nobody to ask. */
export async function requireConsent(question: string, options: Consent): Promise<void> {
  if (options.yes) return;
  if (!canAsk(options)) throw cannotAsk();
  if (!(await confirm(question))) throw new Error('Nothing was changed.');
}

/** The ids that the user leaves ticked. Cancelling chooses none. */
export async function choose(
  message: string,
  options: { value: string; label: string; hint?: string }[],
): Promise<string[]> {
  const prompts = await import('@clack/prompts');
  const initialValues = options.map(({ value }) => value);
  const chosen = await prompts.multiselect({ message, options, initialValues, required: false });
  return Array.isArray(chosen) ? chosen : [];
}
