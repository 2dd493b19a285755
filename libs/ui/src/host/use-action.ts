import { reactive } from 'vue';
import { toast } from '../controls/toasts.ts';

export interface Progress {
  pending: boolean;
  /** Why the last run failed. */
  error: string | undefined;
}

export interface Action<Args extends unknown[]> extends Progress {
  /** Does nothing while an earlier run is pending. */
  run(...args: Args): Promise<void>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Work with a pending state and an error to show beside the control that started it. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const action: Action<Args> = reactive({
    pending: false,
    error: undefined,
    async run(...args: Args) {
      if (action.pending) return;
      action.pending = true;
      action.error = undefined;
      try {
        await work(...args);
      } catch (error) {
        action.error = messageOf(error);
      } finally {
        action.pending = false;
      }
    },
  });
  return action;
}

/** For work whose control has no room for an error: a failure becomes a toast. */
export async function attempt(work: Promise<unknown>): Promise<void> {
  await work.catch((error: unknown) => toast(messageOf(error), 'danger'));
}
