const HEREDOC = /(?<!<)<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[^]*?(?:^\s*\2$|(?![^]))/gm;
const TOKEN = /#[^\n]*|[;&|()\n`]|(?:"(?:\\[^]|[^"\\])*"?|'[^']*'?|\\[^]|[^\s;&|()`"'\\])+/g;
const SEPARATOR = /^[;&|()\n`]$/;

/**
 * Splits a shell line into its simple commands, each a list of words. It is a rough reading that
 * never fails: the line may have been cut short, or be meant for another shell.
 */
export function simpleCommands(line: string): string[][] {
  const commands: string[][] = [[]];
  // A hook runs once, so it pays for compiling each expression that it uses.
  const withoutHeredocs = line.includes('<<') ? line.replace(HEREDOC, '$3') : line;
  const code = withoutHeredocs.replaceAll('\\\n', ' ');
  for (const token of code.match(TOKEN) ?? []) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (!token.startsWith('#')) commands.at(-1)?.push(token.replace(/^(["'])([^]*)\1$/, '$2'));
  }
  return commands;
}
