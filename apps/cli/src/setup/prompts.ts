import { UsageError } from '../define-command.ts';
import type { WriteOptions } from './options.ts';

export function canAsk({ yes, json }: WriteOptions): boolean {
  return !yes && !json && process.stdin.isTTY && process.stdout.isTTY;
}

export function cannotAsk(): UsageError {
  return new UsageError('Nothing was changed, because there is nobody to ask. Add --yes to agree.');
}

export async function confirm(message: string): Promise<boolean> {
  const prompts = await import('@clack/prompts');
  return (await prompts.confirm({ message, initialValue: false })) === true;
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
