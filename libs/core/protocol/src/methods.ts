import type { METHODS } from './table/index.ts';

type Table = typeof METHODS;

export type MethodName = keyof Table;
export type ParamsOf<Name extends MethodName> = Table[Name]['params']['Type'];
export type ResultOf<Name extends MethodName> = NonNullable<Table[Name]['result']>;

export type PreviewRequest = ParamsOf<'integrations.preview'>;
