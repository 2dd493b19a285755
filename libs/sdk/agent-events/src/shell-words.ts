const HEREDOC = /(?<!<)<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[^]*?(?:^\s*\2$|(?![^]))/gm;
const TOKEN = /#[^\n]*|[;&|()\n`]|(?:"(?:\\[^]|[^"\\])*"?|'[^']*'?|\\[^]|[^\s;&|()`"'\\])+/g;
const SEPARATOR = /^[;&|()\n`]$/;

/**
 * Splits a shell line into its simple commands, each a list of words. It is a rough reading that
 * never fails: the line may have been cut short, or be meant for another shell.
 */
export function simpleCommands(line: string): string[][] {
  const commands: string[][] = [[]];
  const code = line.replace(HEREDOC, '$3').replaceAll('\\\n', ' ');
  for (const token of code.match(TOKEN) ?? []) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (!token.startsWith('#')) commands.at(-1)?.push(token.replace(/^(["'])([^]*)\1$/, '$2'));
  }
  return commands;
}
