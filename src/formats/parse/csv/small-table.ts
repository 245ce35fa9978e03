// Tables that are small enough to read whole.
import { parse } from 'csv-parse/sync';
import { messageOf, UserError } from '../../../errors.ts';
import { wholeText } from '../text.ts';
import { readHeader } from './table.ts';

export type NamedRow = Record<string, string | undefined>;

/** Each row by its lower-case column names. */
export async function readSmallTable(path: string): Promise<NamedRow[]> {
  const header = await readHeader(path);
  const { delimiter, lineEnd, line } = header.layout;
  // The lines down to the header stay, emptied, so that errors give the right line.
  const lines = (await wholeText(path, 'profileBytes')).split(lineEnd).fill('', 0, line);
  try {
    const rows = parse(lines.map((each) => (/[^\s,;"]/.test(each) ? each.replace(/\r$/, '') : '')).join('\n'), {
      delimiter,
      columns: header.names.map((_, at) => `${at}`),
      record_delimiter: '\n',
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: delimiter !== '\t',
    }) as Record<number, string>[];
    return rows.map((cells) => header.named(Object.values(cells)));
  } catch (error) {
    throw new UserError(`${path} is damaged (${messageOf(error)}). Copy the file again, or remove it to go without.`);
  }
}
