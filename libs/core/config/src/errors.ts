import * as Data from 'effect/Data';
import * as Effect from 'effect/Effect';

export interface Explanation {
  /** The file, or for a command the program. */
  path: string;
  line?: number;
  /** What is wrong, in a sentence. */
  problem: string;
  /** What the user can do about it, in a sentence. */
  remedy: string;
}

/** `message` says where and what; the remedy is kept apart for the caller to lay out. */
function worded<Fields extends Explanation>(fields: Fields): Fields & { message: string } {
  const place = fields.line === undefined ? fields.path : `${fields.path}, line ${fields.line}`;
  return { ...fields, message: `${place}: ${fields.problem}` };
}

type Reasoned<Reason> = Explanation & { reason: Reason };

type InvalidReason = 'syntax' | 'shape' | 'duplicate' | 'markers' | 'encoding' | 'limit';

/** The file's content cannot be edited safely. */
export class InvalidFile extends Data.TaggedError('InvalidFile')<Reasoned<InvalidReason>> {
  constructor(fields: Reasoned<InvalidReason>) {
    super(worded(fields));
  }
}

type PathReason = 'outside-project' | 'unconfirmed-link' | 'not-a-file' | 'not-absolute';

export class UnsafePath extends Data.TaggedError('UnsafePath')<Reasoned<PathReason>> {
  constructor(fields: Reasoned<PathReason>) {
    super(worded(fields));
  }
}

type RefusalReason = 'changed' | 'locked' | 'ambiguous-recovery';

/** Someone else has, or had, their hands on the file. After `changed`, a new plan may succeed. */
export class WriteRefused extends Data.TaggedError('WriteRefused')<Reasoned<RefusalReason>> {
  constructor(fields: Reasoned<RefusalReason>) {
    super(worded(fields));
  }
}

type DiskReason = 'full' | 'read-only' | 'denied' | 'other';

export class DiskError extends Data.TaggedError('DiskError')<Reasoned<DiskReason>> {
  constructor(fields: Reasoned<DiskReason>) {
    super(worded(fields));
  }
}

type CommandReason = 'not-started' | 'timeout' | 'exit' | 'check';

export class CommandFailed extends Data.TaggedError('CommandFailed')<Reasoned<CommandReason>> {
  constructor(fields: Reasoned<CommandReason>) {
    super(worded(fields));
  }
}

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

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error
    ? (error as NodeJS.ErrnoException).code
    : undefined;
}

type DiskExplanation = Omit<Reasoned<DiskReason>, 'path'>;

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
