import type { SessionRow } from '@open-pets/protocol';
import type { Alert } from './alerts.ts';

export function alertFor(row: SessionRow): Alert | undefined {
  const { id, agentName, label, machine, state, need, detail } = row;
  const where = (label === agentName ? '' : ` in ${label}`) + (machine ? ` on ${machine}` : '');
  switch (state) {
    case 'waiting': {
      const asked = need === 'question' ? 'A question' : 'An approval';
      const body = `${detail === 'plan' ? 'A plan' : asked} is waiting${where}.`;
      return { tone: state, sessionId: id, title: `${agentName} needs you`, body };
    }
    case 'done':
      return {
        tone: state,
        sessionId: id,
        title: `${agentName} is done`,
        body: `The turn ended${where}.`,
      };
    case 'failed':
      return {
        tone: state,
        sessionId: id,
        title: `${agentName} hit an error`,
        body: `The turn failed${where}.`,
      };
    default:
      return undefined;
  }
}
