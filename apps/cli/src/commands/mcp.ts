import { loadBundle } from '../dist.ts';

/** The server runs in this process, so that it leaves no orphan. It reads its own command line. */
export default function mcp(args: string[]): void {
  process.argv.splice(2, Infinity, ...args);
  loadBundle('runtime/mcp.cjs');
}
