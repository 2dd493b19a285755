// The real agent's provider retries for most of a minute before these events begin.
import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { watchSessions } from './mapping.ts';

const FAILED_ATTEMPT = {
  willContinue: true,
  messages: [{ role: 'assistant', stopReason: 'error' }],
};

test.each([
  ['Retry cancelled', 'interrupted'],
  ['500 Server error', 'failed'],
])('retries that end with "%s" end the turn once, as %s', async (finalError, ending) => {
  const omp = new EventEmitter();
  const reported = [];
  const report = ({ kind, detail }) => reported.push(detail ?? kind);
  watchSessions({ report, flush: async () => undefined })(omp);

  omp.emit('agent_start');
  omp.emit('agent_end', FAILED_ATTEMPT);
  omp.emit('auto_retry_start');
  omp.emit('auto_retry_end', { success: false, finalError });
  omp.emit('session_shutdown');
  expect(reported).toEqual(['prompt', 'retrying', ending, 'end']);
});
