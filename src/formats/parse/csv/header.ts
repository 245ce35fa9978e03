// The head of a CSV file: its columns, and how it was saved.

const DELIMITERS = [',', ';', '\t'];
/** A title, a comment or a spreadsheet's `sep=` may stand above the header. */
const MOST_LINES_ABOVE = 16;
const FEWEST_NAMES = 4;

export const unquote = (cell: string) => cell.trim().replace(/^"(.*)"$/s, '$1');

export class Header {
  private readonly keys: string[];

  constructor(
    readonly names: string[],
    readonly layout: { delimiter: string; lineEnd: string; line: number; firstRow: string },
  ) {
    this.keys = names.map((name) => name.toLowerCase().replaceAll(' ', '_'));
  }

  /** The column with the first of these lower-case names that exists, or -1. */
  find(...names: string[]): number {
    return names.map((name) => this.keys.indexOf(name)).find((at) => at >= 0) ?? -1;
  }

  has(...names: string[]): boolean {
    return this.find(...names) >= 0;
  }

  /** Each row by its lower-case column names. */
  named(cells: string[]): Record<string, string | undefined> {
    return Object.fromEntries(this.keys.map((key, at) => [key, cells[at]]));
  }
}

function cellsOf(line: string): { names: string[]; delimiter: string } {
  const splits = DELIMITERS.map((delimiter) => ({ names: line.split(delimiter), delimiter }));
  const { names, delimiter } = splits.reduce((best, each) => (each.names.length > best.names.length ? each : best));
  return { names: names.map((name) => unquote(name).trim()), delimiter };
}

/** The start of any file may come here, and most are no CSV. Unless it `isAll`, it must hold a whole row too. */
export function headerOf(head: string, isAll: boolean): Header | undefined {
  const lineEnd = /^[^\n]*\r[^\r\n]/.test(head) ? '\r' : '\n';
  const lines = head.split(lineEnd, MOST_LINES_ABOVE);
  const isFilled = (line: string) => /[^\s,;"]/.test(line);
  const hasNames = (line: string) => cellsOf(line).names.filter((name) => /^[a-z]/i.test(name)).length >= FEWEST_NAMES;
  const wide = lines.findIndex(hasNames);
  const at = wide >= 0 ? wide : lines.findIndex(isFilled);
  if (at < 0 || lines.slice(0, at + 1).some((line) => line.includes('\0'))) return undefined;
  if (!isAll && !lines.slice(at + 1, -1).some(isFilled)) return undefined;
  const { names, delimiter } = cellsOf(lines[at] ?? '');
  return new Header(names, { delimiter, lineEnd, line: at + 1, firstRow: lines.slice(at + 1).find(isFilled) ?? '' });
}
