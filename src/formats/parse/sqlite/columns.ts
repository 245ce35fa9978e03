// Reads a large table as columns of numbers, many rows at a time, which several threads can share. SQLite hands each
// row to a function, since that is several times quicker than giving it as an object.
import { remembered } from '../../../collections.ts';
import { shortened } from '../../../profile/long-names.ts';
import { PagedColumn } from '../../tally/paged-column.ts';
import { inPieces, inThreads } from '../../threads/pool.ts';
import { type Database, damagedDatabase, withDatabase } from './database.ts';

const VALUES_PER_QUERY = 1 << 18;
/** A thread must start, and compile all that it runs. */
const QUERIES_PER_THREAD = 4;

export interface ColumnQuery {
  file: string;
  /** An expression for each column, and the clauses after them. */
  columns: string[];
  from: string;
  values: (string | number)[];
  mostRows: number;
  /** The one column of text, or -1. */
  textColumn: number;
}

export function queryColumns({ file, columns, from, values, mostRows, textColumn }: ColumnQuery) {
  return withDatabase(file, (database) => {
    const numbers = columns.map(() => new Float64Array(mostRows));
    const texts: string[] = [];
    const placeOf = remembered((text: string) => texts.push(text) - 1);
    let rows = 0;
    database.define('take', (...row) => {
      for (let at = 0; at < row.length; at++) {
        const value = at === textColumn ? placeOf(shortened(`${row[at] ?? ''}`)) : row[at];
        (numbers[at] as Float64Array)[rows] = typeof value === 'number' ? value : Number.NaN;
      }
      rows++;
      return null;
    });
    // Each page is read once, so a small cache is quicker: it stays in the core's own.
    database.row('PRAGMA cache_size = 32');
    database.row(`SELECT count(take(${columns})) ${from}`, ...values);
    if (rows > mostRows) throw damagedDatabase(file, 'the ids of a table repeat');
    return { numbers: numbers.map((column) => column.subarray(0, rows)), texts };
  });
}

export interface Share {
  /** The column that the table is ordered by. */
  key: string;
  /** Picks one process of a merged database. */
  guid?: string;
  threads: number;
}

/**
 * `columns` has an expression for each. What is no number comes as NaN, except in a column named `text`, whose values
 * are added to `texts` and come as their places there.
 */
export async function* scanColumns<Name extends string>(
  database: Database,
  table: string,
  columns: Record<Name, string>,
  { key, guid, threads }: Share,
  texts: string[] = [],
): AsyncGenerator<Record<Name, Float64Array>> {
  const names = Object.keys(columns);
  const mostRows = Math.ceil(VALUES_PER_QUERY / names.length);
  const textColumn = names.indexOf('text');
  const from = `FROM ${table} WHERE ${key} >= ? AND ${key} < ? ${guid === undefined ? '' : 'AND guid = ?'}`;
  const first = `SELECT ${key} AS id FROM ${table} WHERE ${key} >= ? ORDER BY ${key} LIMIT 1`;
  const firstFrom = (id: number) => database.row<{ id: number } | undefined>(first, id)?.id;

  const queries: ColumnQuery[] = [];
  for (let id = firstFrom(0); typeof id === 'number'; id = firstFrom(id + mostRows)) {
    const values = [id, id + mostRows, guid ?? []].flat();
    queries.push({ file: database.file, columns: Object.values(columns), from, values, mostRows, textColumn });
  }
  const sharing = inPieces(Math.min(threads, Math.ceil(queries.length / QUERIES_PER_THREAD)));
  for await (const found of inThreads('columns', queries, sharing)) {
    const before = texts.length;
    for (const text of found.texts) texts.push(text);
    const columnAt = (at: number) =>
      at === textColumn ? found.numbers[at]?.map((place) => before + place) : found.numbers[at];
    yield Object.fromEntries(names.map((name, at) => [name, columnAt(at)])) as Record<Name, Float64Array>;
  }
}

/** Each column's numbers by `id`, for joins that SQLite has no index for or is slow at. */
export async function indexColumns<Name extends string>(
  database: Database,
  table: string,
  id: string,
  columns: Record<Name, string>,
  share: Share,
  texts?: string[],
): Promise<Record<Name, PagedColumn>> {
  const indexes = Object.keys(columns).map((name) => [name as Name, new PagedColumn()] as const);
  for await (const rows of scanColumns(database, table, { ...columns, id }, share, texts)) {
    for (const [name, index] of indexes) {
      const [ids, values] = [rows.id, rows[name]];
      for (let at = 0; at < ids.length; at++) index.set(ids[at] as number, values[at] as number);
    }
  }
  return Object.fromEntries(indexes) as Record<Name, PagedColumn>;
}
