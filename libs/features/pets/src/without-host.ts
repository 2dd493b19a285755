import { HostConfig } from '@open-pets/host';
import * as Layer from 'effect/Layer';
import { petFolders } from './inspect.ts';
import { PetsOnDisk } from './library.ts';

export { petFileHandlers } from './file-handlers.ts';

/** With the host stopped, nobody has to hear of a change. */
export const petsWithoutHost = Layer.effect(
  PetsOnDisk,
  HostConfig.useSync(({ machine, dist }) => ({
    folders: petFolders(machine, dist),
    refresh: () => undefined,
  })),
);
