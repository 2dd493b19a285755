export interface ToolCall {
  name: string;
  /** A string is the input of a free-form tool, which only the Responses API has. */
  input: object | string;
  /** The Responses API names an MCP tool's server here. */
  namespace?: string;
}

/** Holds one of the model's replies back, and so the agent's turn, until the test opens it. */
export class Gate {
  /** True once the agent has asked for the reply. */
  reached = false;
  open!: () => void;
  readonly #opened = new Promise<void>((resolve) => (this.open = resolve));

  pass(): Promise<void> {
    this.reached = true;
    return this.#opened;
  }
}

/** A list of calls is made side by side. Only Chat Completions and Gemini send a `preface` with them. */
export type Reply = { say: string } | { call: ToolCall | ToolCall[]; preface?: string };

/** The answer to one request of the agent's. */
export type Step = (Reply | { /** An HTTP status. */ fail: number }) & {
  gate?: Gate;
  /** Tells conversations that run side by side apart, by the text of the request. */
  when?: (request: string) => boolean;
};
