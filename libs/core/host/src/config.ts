import type { Integration } from '@open-pets/integration-sdk';
import type { Machine } from '@open-pets/protocol/paths';
import * as Context from 'effect/Context';

/** All that the host is handed by the app that runs it. */
export class HostConfig extends Context.Service<
  HostConfig,
  {
    readonly machine: Machine;
    /** The built product: pages, bundled pets and agent-side bundles. */
    readonly dist: string;
    readonly integrations: readonly Integration[];
  }
>()('HostConfig') {}
