// The little of Pi's extension API that we use. oh-my-pi has the same.

export interface PiContext {
  cwd?: string;
  /** False in a run with nobody at the prompt. */
  hasUI?: boolean;
  mode?: string;
  sessionManager?: { getSessionId(): string };
  ui?: { notify(message: string, level: 'info' | 'error'): void };
}

export interface PiApi {
  on(name: string, handler: (event: unknown, context?: PiContext) => void | Promise<void>): void;
  registerCommand(
    name: string,
    command: {
      description: string;
      handler(line: string | undefined, context?: PiContext): Promise<void>;
    },
  ): void;
  /** It came in the same release as the `agent_settled` event, which cannot be tested for. */
  registerEntryRenderer?: unknown;
}
