import type * as z from 'zod';

export interface Problem {
  /** Where it is: for a file, a JSON path such as `$.permissions[2]`. */
  path: string;
  message: string;
}

export function jsonPath(keys: readonly PropertyKey[]): string {
  const steps = keys.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    return /^[A-Za-z_$][\w$]*$/.test(String(key)) ? `.${String(key)}` : `[${JSON.stringify(key)}]`;
  });
  return `$${steps.join('')}`;
}

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be of type ${issue.expected === 'record' ? 'object' : issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'too_big':
      return issue.origin === 'number'
        ? `must be at most ${issue.maximum}`
        : `must have at most ${issue.maximum} ${issue.origin === 'string' ? 'characters' : 'items'}`;
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return 'is not valid';
  }
}

export type Checked<Value> = { value: Value; problems?: never } | { problems: Problem[] };

/** Gives the parsed value, or every problem with it. `name` words the place of a problem. */
export function check<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  name = jsonPath,
): Checked<Value> {
  const result = schema.safeParse(input, { error: wordIssue });
  if (result.success) return { value: result.data };
  const problems = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          path: name([...issue.path, key]),
          message: 'is not a known field',
        }))
      : [{ path: name(issue.path), message: issue.message }],
  );
  return { problems };
}

export function describeProblems(problems: readonly Problem[]): string {
  return problems.map(({ path, message }) => `${path} ${message}`).join('; ');
}
