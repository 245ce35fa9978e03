import { oneLine, terminalSafe } from './escape.ts';

/** Lays out rows in columns for a terminal. The columns whose numbers are in `rightAligned` hold figures. */
export function table(rows: string[][], rightAligned: number[] = []): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const pad = (cell: string, i: number) => cell[rightAligned.includes(i) ? 'padStart' : 'padEnd'](widths[i] ?? 0);
  return terminalSafe(cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n'));
}
