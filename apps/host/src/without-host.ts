// What a command can do while the host is stopped, apart from managing plugins.
import { SettingsStore, settingsHandlers } from '@open-pets/host';
import { linkHandlers, linksWithoutHost } from '@open-pets/links/without-host';
import { petFileHandlers, petsWithoutHost } from '@open-pets/pets/without-host';
import type { HandlerRunner } from '@open-pets/protocol';
import { remoteHandlers, remoteWithoutHost } from '@open-pets/remote/without-host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { handlerRunner } from './handler-runner.ts';

export const runHandler: HandlerRunner = handlerRunner(
  Effect.all([settingsHandlers, petFileHandlers, linkHandlers, remoteHandlers]),
  Layer.mergeAll(SettingsStore.layer, petsWithoutHost, linksWithoutHost, remoteWithoutHost),
);
