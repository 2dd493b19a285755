// A link's shell may have no Node on its PATH, so setup leaves a script that names Node and the relay.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '@open-pets/config/own-files';
import { findNode } from '@open-pets/integration-sdk';
import { RELAY_LAUNCHER } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import { quote } from 'shell-quote';
import type { MachineChange } from '../setup/changes.ts';
import { installation } from '../setup/session.ts';

const { machine, product } = installation;
const path = dataPath(machine, RELAY_LAUNCHER);

/** Writes the script, so that other computers can link to this machine. */
export const allowLinks: MachineChange = {
  apply() {
    if (machine.platform === 'win32') return undefined;
    const node = quote([findNode({ machine, programs: {} }) ?? process.execPath]);
    const relay = quote([join(product, 'relay.cjs')]);
    const script = [
      '# Starts the relay for a link from another computer. "openpets setup" writes this file.',
      `[ -x ${node} ] && [ -f ${relay} ] && exec ${node} ${relay}`,
    ];
    const text = `${script.join('\n')}\n`;
    if (existsSync(path) && readFileSync(path, 'utf8') === text) return undefined;
    writePrivateFile(path, text, false);
    return 'Another computer can now link to this machine.';
  },
};

export const endLinks: MachineChange = {
  apply() {
    const wasThere = existsSync(path);
    rmSync(path, { force: true });
    return wasThere ? 'Other computers can no longer link to this machine.' : undefined;
  },
};
