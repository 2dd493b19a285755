// Where Cline keeps its files. Each of its variables moves one folder.
import { type Machine, joinOn } from '@open-pets/protocol/paths';

export function clineFolder(machine: Machine): string {
  return machine.env.CLINE_DIR || joinOn(machine, machine.home, '.cline');
}

export function dataFolder(machine: Machine): string {
  return machine.env.CLINE_DATA_DIR || joinOn(machine, clineFolder(machine), 'data');
}

export function sessionsFolder(machine: Machine): string {
  return machine.env.CLINE_SESSION_DATA_DIR || joinOn(machine, dataFolder(machine), 'sessions');
}

export function hubLogFile(machine: Machine): string {
  const folder = machine.env.CLINE_DB_DATA_DIR || joinOn(machine, dataFolder(machine), 'db');
  return joinOn(machine, folder, 'hub-events-hub-production.db');
}
