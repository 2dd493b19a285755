/** Where a program comes from: a lock file in `pinned/<id>`, or one conda-forge package. */
export type Source =
  | { kind: 'npm'; /** The one package whose install script may run. */ rebuild?: string }
  | { kind: 'pnpm' }
  | { kind: 'conda'; spec: string; /** A variable that may name a copy to use. */ given: string };

export interface Program {
  title: string;
  command: string;
  source: Source;
  /** Programs that go on its PATH. They are listed before it. */
  needs?: readonly ('node24' | 'pnpm')[];
}

const programs = {
  node24: {
    title: 'Node',
    command: 'node',
    source: { kind: 'conda', spec: 'nodejs=24.16.0', given: 'OPENPETS_TEST_NODE24' },
  },
  pnpm: { title: 'pnpm', command: 'pnpm', source: { kind: 'npm' } },
  claude: {
    title: 'Claude Code',
    command: 'claude',
    source: { kind: 'npm', rebuild: '@anthropic-ai/claude-code' },
  },
  opencode: {
    title: 'OpenCode',
    command: 'opencode',
    source: { kind: 'npm', rebuild: 'opencode-ai' },
  },
  codex: { title: 'Codex', command: 'codex', source: { kind: 'npm' } },
  gemini: { title: 'Gemini CLI', command: 'gemini', source: { kind: 'npm' } },
  copilot: { title: 'Copilot CLI', command: 'copilot', source: { kind: 'npm' } },
  pi: { title: 'Pi', command: 'pi', source: { kind: 'npm' }, needs: ['node24'] },
  'pi-legacy': { title: 'Pi on Node 20', command: 'pi', source: { kind: 'npm' } },
  openclaw: {
    title: 'OpenClaw',
    command: 'openclaw',
    source: { kind: 'npm', rebuild: 'openclaw' },
    needs: ['node24'],
  },
  dsh: { title: 'DSH', command: 'dsh', source: { kind: 'pnpm' }, needs: ['node24', 'pnpm'] },
  zed: {
    title: 'Zed',
    command: 'zed',
    source: { kind: 'conda', spec: 'zed=0.226.4', given: 'OPENPETS_TEST_ZED' },
  },
} satisfies Record<string, Program>;

export type ProgramId = keyof typeof programs;
export const PROGRAMS: Record<ProgramId, Program> = programs;

export interface Installed {
  /** The absolute path of its command. */
  path: string;
  /** Folders to put first on PATH: its own, then those of what it needs. */
  folders: string[];
  /** What `--version` printed. */
  version: string;
  /** Kept between tests, for what an agent unpacks when it first starts. */
  cache: string;
}

export type Inventory = Partial<Record<ProgramId, Installed | { unavailable: string }>>;

/** Carries the inventory, as JSON, from the runner to the tests. */
export const INVENTORY_VARIABLE = 'OPENPETS_TEST_INVENTORY';
