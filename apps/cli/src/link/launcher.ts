// A link's shell may have no Node on its PATH, so setup leaves a script that names Node and the relay.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '@open-pets/config/own-files';
import { findNode } from '@open-pets/integration-sdk';
import type { Installation } from '@open-pets/integration-sdk/manage';
import { RELAY_LAUNCHER } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import { quote } from 'shell-quote';

/** True when that has changed the file. */
export function writeRelayLauncher({ machine, product }: Installation): boolean {
  if (machine.platform === 'win32') return false;
  const node = quote([findNode({ machine, programs: {} }) ?? process.execPath]);
  const relay = quote([join(product, 'relay.cjs')]);
  const script = [
    '# Starts the relay for a link from another computer. "openpets setup" writes this file.',
    `[ -x ${node} ] && [ -f ${relay} ] && exec ${node} ${relay}`,
  ];
  const [path, text] = [dataPath(machine, RELAY_LAUNCHER), `${script.join('\n')}\n`];
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return false;
  writePrivateFile(path, text, false);
  return true;
}

/** True when there was one. */
export function removeRelayLauncher({ machine }: Installation): boolean {
  const path = dataPath(machine, RELAY_LAUNCHER);
  const wasThere = existsSync(path);
  rmSync(path, { force: true });
  return wasThere;
}
