import type { PluginValues } from '@open-pets/protocol';
import type { Manifest } from '../manifest/schema.ts';
import { effectiveConfig } from '../values.ts';
import { destinationOf } from './addresses.ts';

/** The hosts that a plugin asks to reach: those in its manifest, and those in its `url` settings. */
export function hostsOf(manifest: Manifest, saved: PluginValues): string[] {
  if (!manifest.permissions.includes('network')) return [];
  const config = effectiveConfig(manifest.configSchema, saved);
  const entered = manifest.configSchema
    .filter(({ type }) => type === 'url')
    .map(({ id }) => destinationOf(String(config[id])))
    .flatMap((destination) => ('host' in destination ? destination.host : []));
  return [...new Set([...manifest.network.hosts, ...entered])];
}
