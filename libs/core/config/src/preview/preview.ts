import type { PreviewStep } from '@open-pets/protocol';
import { type Command, type FileStep, type Plan, distinctSteps } from '../plan.ts';
import { unifiedDiff } from './diff.ts';
import { redactArguments, redactJson, redactText } from './redact.ts';

/** For people to read and to paste into a shell. No shell ever runs it for us. */
export function showCommand({ program, args }: Command): string {
  const quoted = (word: string): string =>
    /^[\w@%+=:,./\\[\]-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return redactText([program, ...redactArguments(args)].map(quoted).join(' '));
}

function diffOf({ format, before, after }: FileStep): string {
  if (format === 'program') return '';
  const redact = format === 'json' ? redactJson : redactText;
  const shown = (bytes?: Buffer): string => redact(new TextDecoder().decode(bytes));
  return unifiedDiff(shown(before?.bytes), shown(after));
}

function changeOf({ before, after }: FileStep): 'create' | 'edit' | 'delete' {
  if (!before) return 'create';
  return after ? 'edit' : 'delete';
}

/** What a plan would do. Whole files are redacted before they are compared, context and all. */
export function previewPlan(plan: Plan): PreviewStep[] {
  return distinctSteps(plan).map((step): PreviewStep => {
    if (step.kind === 'command') return { kind: 'command', command: showCommand(step.run) };
    return {
      kind: 'file',
      path: step.file.path,
      change: changeOf(step),
      diff: diffOf(step),
      ...(step.behindLink && { linkTarget: step.target }),
    };
  });
}
