import { parse } from 'acorn';
import type { Problem } from '../problems.ts';
import type { PluginPackage } from './package.ts';

/** Parses the entry without running it. The host skips this: its sandbox reports the same. */
export function syntaxProblems({ manifest, source }: PluginPackage): Problem[] {
  try {
    parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
    return [];
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
    const place = loc ? `${manifest.entry}:${loc.line}:${loc.column + 1}` : manifest.entry;
    const what = message.replace(/ \(\d+:\d+\)$/, '');
    return [{ path: '$.entry', message: `${place} has a syntax error: ${what}` }];
  }
}
