import { toast } from '../controls/toasts.ts';
import { call } from '../host/api.ts';
import { attempt } from '../host/use-action.ts';

/** Brings up a session's terminal, or says why it could not. */
export function jumpTo(id: string): Promise<void> {
  return attempt(
    call('sessions.focus', { id }).then(({ focused, message }) => {
      if (!focused) toast(message, 'warning');
    }),
  );
}
