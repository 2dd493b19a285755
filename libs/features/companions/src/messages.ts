// What the host and the plugin thread say to each other.
import type { SystemInfo } from '@open-pets/plugin-sdk';
import type {
  PetOnStage,
  PluginEffect,
  PluginPackage,
  PluginRuntime,
  PluginSession,
} from '@open-pets/plugin-sdk/host';
import type {
  Move,
  PetPosture,
  PluginPermission,
  PluginPetEvent,
  PluginSurface,
  PluginValues,
  Reaction,
  ShellEvent,
  ShellEventName,
} from '@open-pets/protocol';

/** One run of a plugin, from its start to its end. A restart is a new run. */
export type RunId = number;

export interface Launch extends Pick<PluginPackage, 'source' | 'assets' | 'locale' | 'messages'> {
  id: string;
  entry: string;
  permissions: PluginPermission[];
  /** Asked for by the plugin and approved by the user. */
  hosts: string[];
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
  | { kind: 'sessions'; sessions: PluginSession[] }
  /** Each pet has its own id here, and the default pet comes first. */
  | { kind: 'pets'; pets: PetOnStage[] }
  | { kind: 'theme'; theme: SystemInfo['theme'] }
  | { kind: 'pet-event'; event: PluginPetEvent; petId: string }
  /** A plain `react` or `say`. What was said stays with the host. */
  | { kind: 'played'; petId: string; reaction?: Reaction; said: boolean };

/** What a plugin wants of the desktop shell. */
export type ShellRequest =
  | Extract<PluginEffect, { kind: 'habits' }>
  | { kind: 'listen'; events: ShellEventName[] }
  | { kind: 'question'; question: number; petId: string; move?: Move };

export type FromShell =
  | { kind: 'shell-event'; run: RunId; event: ShellEvent }
  | { kind: 'shell-answer'; run: RunId; question: number; posture: PetPosture };

export type ToThread =
  News | FromShell | { kind: 'order'; run: RunId; ticket: number; order: Order };

export type Report =
  Exclude<PluginEffect, ShellRequest> | { kind: 'surface'; surface: PluginSurface };

export type FromThread =
  | { kind: 'report'; run: RunId; report: Report }
  | { kind: 'shell'; run: RunId; request: ShellRequest }
  | { kind: 'done'; ticket: number; error?: string }
  /** Whose code the thread is about to run. Without `run`, that code has returned. */
  | { kind: 'busy'; run?: RunId };
