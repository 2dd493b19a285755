export type * from './types/context.ts';
export type * from './types/events.ts';
export type * from './types/net.ts';
export type * from './types/pets.ts';
export type * from './types/system.ts';
export type * from './types/ui.ts';
