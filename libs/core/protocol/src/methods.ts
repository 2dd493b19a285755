import type { METHODS } from './table/index.ts';

type Table = typeof METHODS;

export type MethodName = keyof Table;
export type ParamsOf<Name extends MethodName> = Table[Name]['params']['Type'];
export type ResultOf<Name extends MethodName> = NonNullable<Table[Name]['result']>;

export type PreviewRequest = ParamsOf<'integrations.preview'>;

/** A process in a terminal, and that terminal's ids. */
export type TerminalPlace = NonNullable<ParamsOf<'links.bind'>['place']>;

/** Where a pet is. Only the desktop shell knows. `bounds` is what the pet and its label cover. */
export type PetPosture = NonNullable<ParamsOf<'shell.answer'>['posture']>;

/** Its payload is as a plugin gets it, with at most one of the fields. */
export type ShellEvent = ParamsOf<'shell.event'>;

/** What the user did with a bubble. */
export type BubbleAnswer = ParamsOf<'plugins.answer'>['answer'];
