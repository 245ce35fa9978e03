// The numbers that the figures setting picks out of the workload's output, as it comes.
import { stripVTControlCharacters } from 'node:util';
import type { Settings } from '../config/settings.ts';

/** A pattern can take quadratic time in a line's length. */
const LONGEST_LINE = 10_000;

const GROUPED_BY_COMMAS = /(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,]?\d)/g;
const withoutCommas = (text: string) => text.replace(GROUPED_BY_COMMAS, (digits) => digits.replaceAll(',', ''));

/** Takes 1,234.5, 1.234,5, 1 234, 1_234, 0,5 and 1e3, with any punctuation after it. Anything else is no number. */
export function parseNumber(text: string): number | undefined {
  const plain = withoutCommas(text.trim().replace(/[%x.,;:)]+$/, ''))
    .replace(/(?<=\d)[_'\s](?=\d{3})/g, '')
    .replace(/\.(?=\d{3}[.,])|(?<=\.\d{3})\.(?=\d{3}$)/g, '')
    .replace(',', '.');
  const value = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Where a pattern matches more than once, the last number stands. */
export class FigureReader {
  private readonly values = new Map<string, number>();
  private readonly patterns: [name: string, pattern: RegExp][];

  constructor(figures: Settings['figures'] = {}) {
    this.patterns = Object.entries(figures).map(([name, { pattern }]) => [name, new RegExp(pattern)]);
  }

  read(text: string): void {
    if (this.patterns.length === 0) return;
    const lines = stripVTControlCharacters(text)
      .split(/[\r\n]+/)
      .filter((line) => line.length <= LONGEST_LINE);
    for (const [name, pattern] of this.patterns) {
      // (\d+) must not take 234 from 1,234. A pattern with a comma of its own says what commas mean.
      const mindsCommas = pattern.source.includes(',');
      for (let at = lines.length - 1; at >= 0; at--) {
        const line = lines[at] ?? '';
        const match = pattern.exec(mindsCommas || !line.includes(',') ? line : withoutCommas(line))?.[1];
        const value = match === undefined ? undefined : parseNumber(match);
        if (value === undefined) continue;
        this.values.set(name, value);
        break;
      }
    }
  }

  get found(): Record<string, number> | undefined {
    return this.values.size > 0 ? Object.fromEntries(this.values) : undefined;
  }

  get missing(): string[] {
    return this.patterns.map(([name]) => name).filter((name) => !this.values.has(name));
  }
}
