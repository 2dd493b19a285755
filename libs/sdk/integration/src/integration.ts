import type { Applied, ConfigFiles, Plan } from '@open-pets/config';
import type { CommandMode, Finding, IntegrationCard, SetupStatus } from '@open-pets/protocol';
import type { Setup } from './errors.ts';
import type { Bundle, Choices, Installation } from './launch.ts';
import type { Connection, ConnectionKey } from './store/connections.ts';
import type { FolderVariables } from './system/profiles.ts';

/** Goes up when an integration written for the last version would no longer work. */
export const INTERFACE_VERSION = 1;

export type Scope = 'user' | 'project';

export type Action = 'connect' | 'remove';

/** A config folder of an agent's, other than the one that the present variables give. */
export interface Profile {
  folder: string;
  variables: FolderVariables;
}

/** All that an integration may depend on. Nothing in it can write. */
export interface Context extends Installation {
  files: ConfigFiles;
  /** Paths that the user set, by program name. */
  programs: Readonly<Record<string, string>>;
  scope: Scope;
  /** The project folder. It has no meaning at user scope. */
  project: string;
  /** Set for a profile on record. `machine` has its variables already. */
  profile?: Profile;
  mode: CommandMode;
  pet?: string;
  /** The Node that a personal config names. */
  node: string;
  force: boolean;
  /** The integration's own flags, by name without the dashes. */
  flags: Readonly<Record<string, string | boolean>>;
  /** Set by `doctor --deep`: slow checks are welcome. */
  deep: boolean;
}

export type { Choices };

export interface Detection extends Choices {
  agentFound: boolean;
  agentVersion?: string;
  programPath?: string;
  status: SetupStatus;
  /** A finer reason for the status, in words. */
  reason?: string;
  /** The one right thing to do next. */
  action: IntegrationCard['action'];
  /** Something of ours is there, and `remove` can take it out, whatever else is wrong. */
  removable?: boolean;
  findings: Finding[];
  /** Each Node that its entries start. */
  nodes?: readonly string[];
  /** Config text to paste by hand instead. */
  entry?: string;
}

/** The engine's plan, and what becomes of our own folder around it. */
export interface SetupPlan extends Plan {
  key: ConnectionKey;
  /** The record to keep afterwards. Absent when nothing of ours stays. */
  connection?: Connection;
  /** Those of its bundles that are absent from the stable path, or from another build. */
  copies: readonly Bundle[];
  /** It changes a setup that is there already. */
  isUpdate?: boolean;
  /** A removal that has to leave something of ours, as a notice says. */
  isPartial?: boolean;
}

/** A flag of `configure` that only this integration takes. */
export interface Flag {
  name: string;
  description: string;
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  /** The only scope that it works at. */
  scope?: Scope;
  /** Flags of one group exclude each other. */
  group?: string;
  /** It says which setup is meant, as a profile does, so `remove` takes it too. */
  selects?: boolean;
}

/** The agent-side half, described and never imported. The docs' table of agents is made from it. */
export interface Runtime {
  /** A `follower` is started by hooks, and they report whenever it cannot. */
  through: 'follower' | 'hooks' | 'plugin' | 'mcp';
  /** The names of the bundles that it may use. */
  bundles: readonly string[];
  reports: readonly ('busy' | 'waiting' | 'done' | 'failed' | 'interrupted')[];
  /** Matches the name that the agent gives an MCP server, for one started without `--agent`. */
  mcpClient?: RegExp;
  /** What the agent does not tell us, in a sentence or two. */
  limits?: string;
  /** The agent's version that this was run against. Absent when it has not been run. */
  tested?: string;
}

/** The agent's own command. */
export interface Program {
  name: string;
  /** Its npm package, whose manifest gives the version without running anything. */
  package?: string;
  /** Setup depends on the version, so `--version` is run when the files do not tell. */
  needsVersion?: boolean;
}

/** One agent, built in or not. `defineIntegration` makes one from parts. */
export interface Integration {
  interfaceVersion: number;
  id: string;
  name: string;
  /** What connecting it gives the user, in a sentence. */
  summary: string;
  /** The first is what `configure` takes without `--global`. */
  scopes: readonly ['user'] | readonly ['project', 'user'];
  /** The first is the default. */
  modes: readonly [CommandMode, ...CommandMode[]];
  supportsPet: boolean;
  flags: readonly Flag[];
  /** Common flags that are an error for this agent. */
  refuses: readonly ('cwd' | 'force')[];
  program?: Program;
  runtime: Runtime;

  /** The agent's own config folder. It is how a profile on record is found again. */
  folder?(context: Context): string;
  detect(context: Context): Setup<Detection>;
  plan(context: Context, action: Action): Setup<SetupPlan>;
  apply(context: Context, plan: SetupPlan, options: { followSymlinks: boolean }): Setup<Applied>;
  /** Every finding, those of the detection included. */
  doctor(context: Context, detection: Detection): Setup<Finding[]>;
}
