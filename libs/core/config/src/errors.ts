import type { YieldableError } from 'effect/Cause';
import * as Data from 'effect/Data';
import * as Effect from 'effect/Effect';
import { MAX_NESTING } from './edit/document.ts';

interface Explanation {
  /** The file, or for a command the program. */
  path: string;
  line?: number;
  /** What is wrong, in a sentence. */
  problem: string;
  /** What the user can do about it, in a sentence. */
  remedy: string;
}

/** The kinds of error, each with the reasons that callers may tell apart. */
interface Reasons {
  InvalidFile: 'syntax' | 'shape' | 'duplicate' | 'markers' | 'encoding' | 'limit';
  UnsafePath: 'outside-project' | 'unconfirmed-link' | 'not-a-file' | 'not-absolute' | 'other-user';
  WriteRefused: 'changed' | 'locked' | 'ambiguous-recovery';
  DiskError: 'full' | 'read-only' | 'denied' | 'other';
  CommandFailed: 'not-started' | 'timeout' | 'exit' | 'check';
}

type Fields<Tag extends keyof Reasons> = Explanation & { reason: Reasons[Tag] };

type ErrorClass<Tag extends keyof Reasons> = new (
  fields: Fields<Tag>,
) => YieldableError & Readonly<Fields<Tag> & { _tag: Tag }>;

/** `message` says where and what; the remedy is kept apart for the caller to lay out. */
function explainedError<Tag extends keyof Reasons>(tag: Tag): ErrorClass<Tag> {
  return class extends Data.TaggedError<string>(tag)<Explanation & { message: string }> {
    constructor(fields: Explanation) {
      const place = fields.line === undefined ? fields.path : `${fields.path}, line ${fields.line}`;
      super({ ...fields, message: `${place}: ${fields.problem}` });
    }
  } as ErrorClass<Tag>;
}

/** The file's content cannot be edited safely. */
export class InvalidFile extends explainedError('InvalidFile') {}

export class UnsafePath extends explainedError('UnsafePath') {}

/** Someone else has changed or locked the file. After `changed`, a new plan may succeed. */
export class WriteRefused extends explainedError('WriteRefused') {}

export class DiskError extends explainedError('DiskError') {}

export class CommandFailed extends explainedError('CommandFailed') {}

const ERROR_CLASSES = [InvalidFile, UnsafePath, WriteRefused, DiskError, CommandFailed];

export type ConfigError = InstanceType<(typeof ERROR_CLASSES)[number]>;

export function isConfigError(error: unknown): error is ConfigError {
  return ERROR_CLASSES.some((errorClass) => error instanceof errorClass);
}

export function fileChanged(path: string): WriteRefused {
  return new WriteRefused({
    reason: 'changed',
    path,
    problem: 'The file changed after this change was planned, so it was left as it is.',
    remedy: 'Try again to plan against its new content.',
  });
}

export function tooDeep(path: string, line?: number): InvalidFile {
  return new InvalidFile({
    reason: 'limit',
    path,
    line,
    problem: `Values are nested deeper than the limit of ${MAX_NESTING}.`,
    remedy: 'Flatten the file, or edit it by hand.',
  });
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error
    ? (error as NodeJS.ErrnoException).code
    : undefined;
}

type DiskExplanation = Omit<Fields<'DiskError'>, 'path'>;

const DISK_FAULTS: (DiskExplanation & { codes: string[] })[] = [
  {
    codes: ['ENOSPC', 'EDQUOT', 'EFBIG'],
    reason: 'full',
    problem: 'The disk is full, or your share of it is.',
    remedy: 'Free some space and try again.',
  },
  {
    codes: ['EROFS'],
    reason: 'read-only',
    problem: 'The file system is read-only.',
    remedy: 'Make it writable, or add the entry wherever this file is generated from.',
  },
  {
    codes: ['EACCES', 'EPERM'],
    reason: 'denied',
    problem: 'Permission was denied.',
    remedy: 'Check that your user may read and write the file and its folder.',
  },
  {
    codes: ['EBUSY', 'EXDEV'],
    reason: 'other',
    problem: 'The file cannot be replaced: it is mounted by itself, or a program holds it open.',
    remedy: 'Mount its folder instead, or close that program, and try again.',
  },
  {
    codes: ['ENOTDIR', 'ELOOP'],
    reason: 'other',
    problem: 'A folder on this path is really a file, or a link that leads back to itself.',
    remedy: 'Move that out of the way and try again.',
  },
];

function diskError(path: string, code: string): DiskError {
  const { reason, problem, remedy } = DISK_FAULTS.find(({ codes }) => codes.includes(code)) ?? {
    reason: 'other',
    problem: `The file system reported ${code}.`,
    remedy: 'Check the file and the folders above it, then try again.',
  };
  return new DiskError({ path, reason, problem, remedy });
}

/** Runs synchronous work on `path`. Our errors and the system's are failures; others are bugs. */
export function attempt<Value>(path: string, work: () => Value): Effect.Effect<Value, ConfigError> {
  return Effect.suspend(() => {
    try {
      return Effect.succeed(work());
    } catch (error) {
      if (isConfigError(error)) return Effect.fail(error);
      const code = errorCode(error);
      return code ? Effect.fail(diskError(path, code)) : Effect.die(error);
    }
  });
}
