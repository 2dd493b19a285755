// The moments that every agent with sessions is taken through, and what its row must then show.
// `npm run test:agents` checks each cell against the real program, and the manual prints this table.

export const MOMENTS = {
  late: 'Host started late',
  asks: 'Asks',
  approved: 'Approved, long tool',
  done: 'Done',
  refused: 'Refused',
  interrupted: 'Interrupted',
  error: 'API error',
  killed: 'Killed',
} as const;

export type Moment = keyof typeof MOMENTS;

const USUAL: Record<Moment, string> = {
  late: 'waiting:approval',
  asks: 'waiting:approval',
  approved: 'busy:testing',
  done: 'done',
  refused: 'idle',
  interrupted: 'idle',
  error: 'failed',
  killed: 'none',
};

/** These tell the model of a refusal and carry on, where the others end the turn. */
const CARRIES_ON = { ...USUAL, refused: 'busy:thinking' };

export const TRUE_STATES = {
  claude: USUAL,
  codex: USUAL,
  'codex-daemon': USUAL,
  gemini: USUAL,
  copilot: USUAL,
  opencode: USUAL,
  pi: CARRIES_ON,
  dsh: CARRIES_ON,
};

export type Subject = keyof typeof TRUE_STATES;

export const SUBJECT_NAMES: Record<Subject, string> = {
  claude: 'Claude Code',
  codex: 'Codex',
  'codex-daemon': 'Codex, with its daemon',
  gemini: 'Gemini CLI',
  copilot: 'Copilot CLI',
  opencode: 'OpenCode',
  pi: 'Pi',
  dsh: 'DSH',
};
