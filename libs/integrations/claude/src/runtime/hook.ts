import { type Hook, runHook } from '@open-pets/client/hook';
import { thisMachine } from '@open-pets/protocol/paths';
import { isAlive } from '@open-pets/protocol/processes';
import { followApproval } from './approval.ts';
import { mapClaudeEvent } from './mapping.ts';
import { readStatus } from './status-file.ts';

const claudeHook: Hook = {
  agent: 'claude',
  map: mapClaudeEvent,

  follow(report, send, { env }) {
    const { pid } = report;
    if (report.kind !== 'wait' || !report.wait || !pid) return undefined;
    const status = (): ReturnType<typeof readStatus> => readStatus(pid, thisMachine(env));
    return followApproval(report, send, {
      status: () => status()?.status,
      isRunning: () => status() !== undefined && isAlive(pid),
      now: Date.now,
      sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    });
  },
};

runHook(claudeHook);
