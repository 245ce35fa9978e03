// The wording is written once, as phrases, and each format only marks them up. All of their text is plain.

export interface Code {
  code: string;
  /** The place of the kernel that this names, among the report's kernels. */
  kernel?: number;
  /** Where it leads, for what is not a kernel. */
  url?: string;
}
type Span = string | Code | { strong: string };
export type Phrase = Span[];

export interface Column {
  title: string;
  numeric?: boolean;
  /** Sentences, which a narrow layout puts under their row. */
  prose?: boolean;
}

export interface Table {
  columns: Column[];
  rows: Phrase[][];
}

export const code = (text: string): Code => ({ code: text });

export function joinPhrases(phrases: Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index === 0 ? phrase : [separator, ...phrase]));
}

/** The first few, then how many more there are. */
export function firstFew<T>(items: T[], limit: number, describe: (item: T) => Phrase, separator = ', '): Phrase {
  const shown = joinPhrases(items.slice(0, limit).map(describe), separator);
  return items.length > limit ? [...shown, ` and ${items.length - limit} more`] : shown;
}

export function plainText(phrase: Phrase): string {
  return phrase.map((span) => (typeof span === 'string' ? span : 'code' in span ? span.code : span.strong)).join('');
}

/** A phrase that an earlier one reads the same as gains a number. */
export function numbered(phrases: Phrase[]): Phrase[] {
  const counts = new Map<string, number>();
  return phrases.map((phrase) => {
    const count = (counts.get(plainText(phrase)) ?? 0) + 1;
    counts.set(plainText(phrase), count);
    return count > 1 ? [...phrase, ` #${count}`] : phrase;
  });
}

/** Leaves out the columns in which no row has anything to say. */
export function tableOf(columns: Column[], rows: Phrase[][]): Table {
  const used = columns.map((_, index) => rows.some((row) => row[index]?.some((span) => span !== '')));
  const keep = (_: unknown, index: number) => used[index];
  return { columns: columns.filter(keep), rows: rows.map((row) => row.filter(keep)) };
}
