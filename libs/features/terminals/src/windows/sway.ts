import { spawn } from 'node:child_process';
import { type Variables, run } from '../run.ts';
import type { DesktopWindow, WindowSystem } from './window-system.ts';

/** Part of what `swaymsg -t get_tree` prints. Only a window has a `pid`. */
interface SwayNode {
  id: number;
  pid?: number;
  window?: number | null;
  focused: boolean;
  /** The ids of its children, the one that had the keys last coming first. */
  focus: number[];
  nodes: SwayNode[];
  floating_nodes: SwayNode[];
}

function windowsIn(node: SwayNode): DesktopWindow[] {
  const { id, pid, window, focused, focus } = node;
  if (pid) return [{ id: `con_id=${id}`, x11Id: window ?? undefined, pid, isActive: focused }];
  return [...node.nodes, ...node.floating_nodes]
    .sort((a, b) => focus.indexOf(a.id) - focus.indexOf(b.id))
    .flatMap(windowsIn);
}

export function swayWindows(env: Variables): WindowSystem {
  const send = (...args: string[]): Promise<string> => run('swaymsg', ['--raw', ...args], env);
  return {
    windows: async () => windowsIn(JSON.parse(await send('-t', 'get_tree')) as SwayNode),
    raise: async ({ id }) => void (await send(`[${id}] focus`)),
    watchFocus(onChange, signal) {
      const args = ['--raw', '--monitor', '-t', 'subscribe', '["window"]'];
      spawn('swaymsg', args, { env, signal, stdio: ['ignore', 'pipe', 'ignore'] })
        .on('error', () => undefined)
        .stdout.on('data', (events: Buffer) => events.includes('"change": "focus"') && onChange());
    },
  };
}
