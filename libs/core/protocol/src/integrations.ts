export type SetupStatus =
  'missing' | 'installed' | 'disabled' | 'needs-update' | 'conflict' | 'invalid' | 'error';

/** Marks a hook command as ours. */
export const MANAGED_FLAG = '--openpets-managed';

export const COMMAND_MODES = ['bundled', 'local', 'published'] as const;
export type CommandMode = (typeof COMMAND_MODES)[number];

export interface Finding {
  /** Only `error` means that something is broken. */
  level: 'ok' | 'info' | 'warning' | 'error';
  message: string;
  remedy?: string;
}

/** One integration at user scope, as the Control Center shows it. */
export interface IntegrationCard {
  id: string;
  name: string;
  /** Names a further setup of the agent, such as another config folder. The usual one has none. */
  profile?: string;
  /** What connecting it gives the user, in a sentence. */
  summary: string;
  agentFound: boolean;
  agentVersion?: string;
  status: SetupStatus;
  /** A finer reason for the status, in words. */
  reason?: string;
  /** The one right thing to do next. `replace` needs `force`. */
  action: 'connect' | 'update' | 'replace' | 'remove' | 'none';
  /** Something of ours is there to remove, whatever else is wrong. */
  removable: boolean;
  findings: Finding[];
  supportsPet: boolean;
  /** The pet and mode that the present setup names. */
  petId?: string;
  mode?: CommandMode;
  modes: CommandMode[];
  /** The agent's program, when setup runs it. `override` is the path that the user set. */
  program?: { name: string; path?: string; override?: string };
  /** Config text to paste by hand instead. */
  entry?: string;
  lastEventAt?: number;
}

export type PreviewStep =
  | {
      kind: 'file';
      path: string;
      change: 'create' | 'edit' | 'delete';
      /** A unified diff with no values but ours. Empty for the program files that we copy. */
      diff: string;
      /** Set when `path` is behind a link: the file that would really be written. */
      linkTarget?: string;
    }
  | {
      kind: 'command';
      command: string;
      /** The file that the command rewrites, and where a link leads from it. */
      path?: string;
      linkTarget?: string;
    };

export interface PlanPreview {
  /** Names this exact plan to `integrations.apply`. */
  planId: string;
  steps: PreviewStep[];
  notices: string[];
}

/** A third-party integration that the user has added. */
export interface AddedIntegration {
  id: string;
  name: string;
  version?: string;
  folder: string;
  /** Why it did not load. */
  problem?: string;
}
