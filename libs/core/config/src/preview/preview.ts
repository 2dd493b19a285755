import type { PreviewStep } from '@open-pets/protocol';
import {
  type Command,
  type CommandStep,
  type FileStep,
  type Plan,
  distinctSteps,
} from '../plan.ts';
import { unifiedDiff } from './diff.ts';
import { HIDDEN, outlineJson, outlineText, outlineToml } from './outline.ts';
import { redactText } from './redact.ts';

const OUTLINES = { json: outlineJson, toml: outlineToml, text: outlineText };

/** A shorter value turns up inside ordinary words, so it is hidden only where it stands alone. */
const SHORTEST_SEARCHED = 4;

/** Text that a command was given or has printed, without the user's values that it carries. */
export function withoutCarried({ carries = [] }: Command, text: string): string {
  return carries
    .filter((value) => value.length >= SHORTEST_SEARCHED)
    .sort((a, b) => b.length - a.length)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)])
    .reduce((rest, value) => rest.replaceAll(value, HIDDEN), text);
}

function shownArgument(command: Command, word: string): string {
  const { carries = [] } = command;
  if (word.startsWith('{')) return outlineJson(word, (value) => !carries.includes(value));
  const value = word.slice(word.indexOf('=') + 1);
  if (!carries.includes(value)) return withoutCarried(command, word);
  return word.slice(0, word.length - value.length) + HIDDEN;
}

/** For people to read. No shell ever runs it for us. */
export function showCommand(command: Command): string {
  const quoted = (word: string): string =>
    /^[\w@%+=:,./\\[\]-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  const args = command.args.map((word) => shownArgument(command, word));
  return redactText([command.program, ...args].map(quoted).join(' '));
}

function diffOf({ format, before, after, ours }: FileStep): string {
  if (format === 'program') return '';
  const shown = new Set(ours);
  const version = (bytes?: Buffer): { text: string; outline: string } => {
    const text = new TextDecoder().decode(bytes);
    return { text, outline: OUTLINES[format](text, (value) => shown.has(value)) };
  };
  return unifiedDiff(version(before?.bytes), version(after));
}

function changeOf({ before, after }: FileStep): 'create' | 'edit' | 'delete' {
  if (!before) return 'create';
  return after ? 'edit' : 'delete';
}

function previewCommand({ run, rewrites }: CommandStep): PreviewStep {
  return {
    kind: 'command',
    command: showCommand(run),
    ...(rewrites && { path: rewrites.file.path }),
    ...(rewrites?.behindLink && { linkTarget: rewrites.target }),
  };
}

/** What a plan would do. It prints no value but those that we wrote. */
export function previewPlan(plan: Plan): PreviewStep[] {
  return distinctSteps(plan).map((step): PreviewStep => {
    if (step.kind === 'command') return previewCommand(step);
    return {
      kind: 'file',
      path: step.file.path,
      change: changeOf(step),
      diff: diffOf(step),
      ...(step.behindLink && { linkTarget: step.target }),
    };
  });
}
