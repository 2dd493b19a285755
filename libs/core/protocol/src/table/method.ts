import * as Schema from 'effect/Schema';
import type { Empty } from '../wire.ts';

/** A decoded type written out in full, so that published declarations need no Effect. */
type Plain<Value> = Value extends readonly unknown[]
  ? { [Index in keyof Value]: Plain<Value[Index]> }
  : Value extends object
    ? { -readonly [Key in keyof Value]: Plain<Value[Key]> }
    : Value;

/** One row of the method table. */
export interface Method<Params, Result> {
  /** A sentence for the docs. */
  readonly does: string;
  /** The schema that a call's params are checked against. */
  readonly params: { readonly Type: Params };
  /** Only a type: results come from our own handlers, and are not checked. */
  readonly result?: Result;
  /** Without one, the host answers `{}` and drops whatever the handler gives. */
  readonly hasResult: boolean;
  returns<Other>(): Method<Params, Other>;
}

/** A row whose params have a schema of their own. Its result is empty until `returns` names one. */
export function methodWith<Params>(
  does: string,
  params: Schema.Codec<Params, unknown>,
): Method<Params, Empty> {
  const withResult = { does, params, hasResult: true, returns: () => withResult };
  return { ...withResult, hasResult: false };
}

/** A row whose params are an object with these fields. */
export function method<const Fields extends Schema.Struct.Fields = Empty>(
  does: string,
  fields?: Fields,
): Method<Plain<Schema.Struct<Fields>['Type']>, Empty> {
  return methodWith(does, Schema.Struct(fields ?? {}) as never);
}
