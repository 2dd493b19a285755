import type {
  Habits,
  Move,
  PetPosture,
  PluginLogLine,
  PluginPermission,
  PluginValues,
  Reaction,
} from '@open-pets/protocol';
import type { DeclaredAsset } from '../manifest/assets.ts';
import type { Transport } from '../network/request.ts';
import type { Messages } from '../text.ts';
import type { PluginSession } from '../types/events.ts';
import type { SystemInfo, SystemMetrics } from '../types/system.ts';
import type { Notification } from '../types/ui.ts';

export interface Clock {
  now(): number;
  /** Runs `work` once the time has come or gone, and never sooner. Returns how to cancel it. */
  at(time: number, work: () => void): () => void;
}

export interface PluginSetup {
  id: string;
  /** Declared by the plugin and approved by the user. */
  permissions: readonly PluginPermission[];
  /** Whether the plugin asks for this host and the user has approved it. */
  allowsHost(host: string): boolean;
  config: PluginValues;
  stored: PluginValues;
  locale: string;
  messages: Messages;
  findAsset(key: string): Pick<DeclaredAsset, 'sprite'> | undefined;
}

export interface PetOnStage {
  /** As plugins know it, which for the default pet is `default`. */
  id: string;
  name: string;
  visible: boolean;
  currentAnimation: Reaction;
  needsYou: number;
}

/** What a plugin does that happens once, as opposed to what stays on its surface. */
export type PluginEffect =
  | { kind: 'react'; petId: string; reaction: Reaction }
  | { kind: 'habits'; petId: string; habits: Habits }
  | { kind: 'notify'; notification: Notification }
  | { kind: 'log'; line: PluginLogLine }
  | { kind: 'broken'; reason: string };

/** All that differs between the host and the test harness. */
export interface Ports {
  clock: Clock;
  /** Hands a list of deliveries to the guest. */
  deliver(json: string): void;
  effect(effect: PluginEffect): void;
  /** The surface or the storage may be different now. */
  changed(): void;
  pets(): readonly PetOnStage[];
  sessions(): readonly PluginSession[];
  /** Where a pet is, after `move` if there is one. */
  askShell(petId: string, move?: Move): Promise<PetPosture>;
  send: Transport;
  system: { info(): Omit<SystemInfo, 'locale'>; metrics(): SystemMetrics };
}
