// A link's shell may have no Node on its PATH, so setup leaves a script that names Node and the relay.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '@open-pets/config/own-files';
import { findNode } from '@open-pets/integration-sdk';
import type { Installation } from '@open-pets/integration-sdk/manage';
import { RELAY_LAUNCHER } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import { quote } from 'shell-quote';

export function writeRelayLauncher({ machine, product }: Installation): void {
  if (machine.platform === 'win32') return;
  const node = quote([findNode({ machine, programs: {} }) ?? process.execPath]);
  const relay = quote([join(product, 'relay.cjs')]);
  const script = [
    '# Starts the relay for a link from another computer. "openpets setup" writes this file.',
    `[ -x ${node} ] && [ -f ${relay} ] && exec ${node} ${relay}`,
  ];
  writePrivateFile(dataPath(machine, RELAY_LAUNCHER), `${script.join('\n')}\n`, false);
}

export function removeRelayLauncher({ machine }: Installation): void {
  rmSync(dataPath(machine, RELAY_LAUNCHER), { force: true });
}
