/**
 * The tables of character widths take longer to set up than Node takes to start, so they are loaded
 * only for text outside ASCII and the dot that joins a label's parts.
 */
async function widthMeasure(cells: readonly string[]): Promise<(text: string) => number> {
  if (cells.every((cell) => /^[ -~·]*$/.test(cell))) return (text) => text.length;
  return (await import('string-width')).default;
}

/** Lines up rows of plain text in columns. */
export async function table(rows: readonly (readonly string[])[]): Promise<string> {
  const widthOf = await widthMeasure(rows.flat());
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => widthOf(row[column] ?? ''))),
  );
  const pad = (cell: string, column: number): string =>
    cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
