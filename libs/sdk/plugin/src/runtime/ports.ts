import type {
  PluginLogLine,
  PluginPermission,
  PluginValues,
  Reaction,
  SessionRow,
} from '@open-pets/protocol';
import type { Delivery } from '../bridge.ts';
import type { DeclaredAsset } from '../manifest/assets.ts';
import type { Messages } from '../text.ts';
import type { PetState } from '../types/context.ts';
import type { AssetRef, Notification } from '../types/ui.ts';
import type { Rate } from './quotas.ts';

export interface Clock {
  now(): number;
  /** Runs `work` once the time has come or gone, and never sooner. Returns how to cancel it. */
  at(time: number, work: () => void): () => void;
}

export interface PluginSetup {
  id: string;
  /** Declared by the plugin and approved by the user. */
  permissions: readonly PluginPermission[];
  config: PluginValues;
  stored: PluginValues;
  locale: string;
  messages: Messages;
  findAsset(key: string): Pick<DeclaredAsset, 'sprite'> | undefined;
}

/** What a plugin does that happens once, as opposed to what stays on its surface. */
export type PluginEffect =
  | { kind: 'react'; reaction: Reaction }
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
  pet(): PetState;
  sessions(): readonly SessionRow[];
}

/** What the runtime gives each part of the API. */
export interface Scope {
  setup: PluginSetup;
  ports: Ports;
  need(permission: PluginPermission): void;
  spend(rate: Rate): void;
  post(delivery: Delivery): void;
  /** As `Clock.at`, but never after the plugin has stopped. */
  at(time: number, work: () => void): () => void;
}

/** The methods that a guest can call. Params come as the plugin wrote them, unchecked. */
export type Calls = Record<string, (params: unknown) => unknown>;

export function assetKey({ kind, name }: AssetRef): string {
  return `${kind}:${name}`;
}
