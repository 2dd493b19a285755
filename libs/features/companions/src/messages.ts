// What the host and the plugin thread say to each other.
import type { PetState } from '@open-pets/plugin-sdk';
import type { PluginEffect, PluginPackage, PluginRuntime } from '@open-pets/plugin-sdk/host';
import type {
  PluginPermission,
  PluginPetEvent,
  PluginSurface,
  PluginValues,
  Reaction,
  SessionRow,
} from '@open-pets/protocol';

/** One run of a plugin, from its start to its end. A restart is a new run. */
export type RunId = number;

export interface Launch extends Pick<PluginPackage, 'source' | 'assets' | 'locale' | 'messages'> {
  id: string;
  entry: string;
  permissions: PluginPermission[];
  config: PluginValues;
  storagePath: string;
}

/** The runtime's methods that the host calls through the thread. */
type Remote = Pick<
  PluginRuntime,
  'stop' | 'setConfig' | 'runCommand' | 'selectMenuItem' | 'answerBubble'
>;

export type Order =
  | { method: 'start'; args: [Launch] }
  | { [Name in keyof Remote]: { method: Name; args: Parameters<Remote[Name]> } }[keyof Remote];

/** What every plugin may learn of. */
export type News =
  | { kind: 'sessions'; sessions: SessionRow[] }
  | { kind: 'pet'; pet: PetState }
  | { kind: 'pet-event'; event: PluginPetEvent; petId: string }
  /** A plain `react` or `say`. What was said stays with the host. */
  | { kind: 'played'; petId: string; reaction?: Reaction; said: boolean };

export type ToThread = News | { kind: 'order'; run: RunId; ticket: number; order: Order };

export type Report = PluginEffect | { kind: 'surface'; surface: PluginSurface };

export type FromThread =
  | { kind: 'report'; run: RunId; report: Report }
  | { kind: 'done'; ticket: number; error?: string }
  /** Whose code the thread is about to run. Without `run`, that code has returned. */
  | { kind: 'busy'; run?: RunId };
