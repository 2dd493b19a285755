import type { DesktopMethods } from './desktop.ts';
import type { IntegrationMethods } from './integrations.ts';
import type { Lease, LeaseMethods } from './leases.ts';
import type { PetMethods, PetSummary, Shown } from './pets.ts';
import type { PluginMethods } from './plugins.ts';
import type { Reaction } from './reactions.ts';
import type { RemoteMethods } from './remote.ts';
import type { SessionMethods } from './sessions.ts';
import type { SettingsMethods } from './settings.ts';
import type { Empty, Method } from './wire.ts';

export interface AppStatus {
  ok: true;
  appRunning: true;
  protocolVersion: number;
  appVersion: string;
  defaultPet: PetSummary;
  paused: boolean;
  defaultPetVisible: boolean;
  openDefaultPetOnLaunch: boolean;
  speechBubblesEnabled: boolean;
}

export type LeaseStatus =
  | ({ ok: true; appRunning: true } & Lease)
  | {
      ok: false;
      appRunning: true;
      leaseId: string;
      leaseActive: false;
      staleReason: 'unknown_lease';
    };

export type Page = 'pet' | 'control-center';

interface CoreMethods {
  hello: Method<Empty, { ok: true; protocol: string; protocolVersion: number; appVersion: string }>;
  status: Method<{ leaseId?: string }, AppStatus | LeaseStatus>;
  'pet.react': Method<{ reaction: Reaction; leaseId?: string }, Shown>;
  'pet.say': Method<{ message: string; reaction?: Reaction; leaseId?: string }, Shown>;
  'host.stop': Method<Empty, { pid: number }>;
  /** A page's address with a one-time ticket. */
  'host.ticket': Method<{ page: Page }, { url: string }>;
  /** Asks the desktop shell to bring up a page. `shown` is false when no shell is connected. */
  'host.show': Method<{ page: Page }, { shown: boolean }>;
  'host.reset-position': Method<Empty, Empty>;
}

/** Every method of the host, reached over the socket or as `POST /api/call/<name>`. */
export interface HostMethods
  extends
    CoreMethods,
    DesktopMethods,
    IntegrationMethods,
    LeaseMethods,
    PetMethods,
    PluginMethods,
    RemoteMethods,
    SessionMethods,
    SettingsMethods {}

export type MethodName = keyof HostMethods;
export type ParamsOf<Name extends MethodName> = HostMethods[Name]['params'];
export type ResultOf<Name extends MethodName> = HostMethods[Name]['result'];
