// Reads a large table as columns of numbers, some thousands of rows at a time. That is three times as quick as row by
// row, and several threads can share it.
import { inPieces, inThreads } from '../../threads/pool.ts';
import { type Database, withDatabase } from './database.ts';

const VALUES_PER_QUERY = 1 << 17;
const QUERIES_PER_THREAD = 8;

export interface ColumnQuery {
  file: string;
  sql: string;
  values: (string | number)[];
}

export function queryColumns({ file, sql, values }: ColumnQuery): Promise<Record<string, Float64Array>> {
  return withDatabase(file, (database) =>
    Object.fromEntries(
      Object.entries(database.row<Record<string, string>>(sql, ...values)).map(([name, json]) => [
        name,
        new Float64Array(JSON.parse(json)),
      ]),
    ),
  );
}

export interface Share {
  /** Picks one process of a merged database. */
  guid?: string;
  threads: number;
}

/** `columns` has an expression for each. NULL comes as 0. */
export async function* scanColumns<Name extends string>(
  database: Database,
  table: string,
  columns: Record<Name, string>,
  { guid, threads }: Share,
): AsyncGenerator<Record<Name, Float64Array>> {
  const selected = Object.entries(columns).map(([name, value]) => `json_group_array(${value}) AS ${name}`);
  const rows = Math.ceil(VALUES_PER_QUERY / selected.length);
  const sql = `SELECT ${selected} FROM ${table} WHERE id >= ? AND id < ? ${guid === undefined ? '' : 'AND guid = ?'}`;
  const firstFrom = (id: number) =>
    database.row<{ id: number } | undefined>(`SELECT id FROM ${table} WHERE id >= ? ORDER BY id LIMIT 1`, id)?.id;

  const queries: ColumnQuery[] = [];
  for (let id = firstFrom(0); typeof id === 'number'; id = firstFrom(id + rows)) {
    queries.push({ file: database.file, sql, values: [id, id + rows, guid ?? []].flat() });
  }
  yield* inThreads(
    'columns',
    queries,
    inPieces(Math.min(threads, Math.ceil(queries.length / QUERIES_PER_THREAD))),
  ) as AsyncGenerator<Record<Name, Float64Array>>;
}
