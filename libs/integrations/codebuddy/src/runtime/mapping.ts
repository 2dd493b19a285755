import {
  type HookTable,
  agentPid,
  commonEvents,
  commonFields,
  stopped,
  toolsEnded,
  wasStartedWith,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';

/** The reasons for an ending other than `completed`. */
const ENDINGS = new Map<unknown, SessionChange>([
  ['failed', { kind: 'failed' }],
  ['cancelled', { kind: 'interrupted' }],
]);

/** `PermissionRequest` is left out: it also fires for requests that a reviewer model answers. */
export const codebuddyTable: HookTable = {
  fields: (payload, context) => ({
    ...commonFields(payload, context),
    folder: context.env.CODEBUDDY_PROJECT_DIR || payload.cwd,
    headless: () => wasStartedWith(agentPid(context), /^(-p|--print)$/),
    silentAnswer: true,
  }),
  events: {
    ...commonEvents,
    PermissionDenied: (payload) => toolsEnded([payload]),
    Stop: (payload) => ENDINGS.get(payload.stop_reason) ?? stopped(payload.background_tasks),
    // It follows every ending, and an interruption may fire nothing else.
    FinalStop: ({ final_stop_reason: reason }) =>
      reason === 'cancelled' ? { kind: 'interrupted', unlessEnded: true } : undefined,
  },
};
