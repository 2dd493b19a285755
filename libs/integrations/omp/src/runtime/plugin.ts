import { createReporter } from '@open-pets/client';
import { harmless } from '@open-pets/client/in-process';
import { type PiApi, registerCommand } from '@open-pets/pi-runtime';
import { watchSessions } from './mapping.ts';

export function create({ pet }: { pet?: string }): (omp: PiApi) => void {
  const watch = watchSessions(createReporter({ agent: 'omp', pet }));
  return harmless((omp) => {
    // PI_CODING_AGENT_DIR gives Pi the same folder of extensions. Only oh-my-pi hands them a logger.
    if (!('logger' in omp)) return;
    watch(omp);
    registerCommand(omp, 'oh-my-pi');
  });
}
