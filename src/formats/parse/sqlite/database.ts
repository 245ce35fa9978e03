// Opens a profiler's SQLite database, plain or gzipped.
import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { pipeline } from 'node:stream/promises';
import { entry } from '../../../collections.ts';
import { messageOf, UserError } from '../../../errors.ts';
import { inTemporaryFolder } from '../../../system/temporary.ts';
import { truncated } from '../../errors.ts';
import type { HostEvent, Sink } from '../../records.ts';
import { explainUnzipFailure, isGzipped, unzipped } from '../file.ts';

/** Times are subtracted in SQL, where they are exact. An integer past 2^53 would throw, so all come as reals. */
export const timeColumns = (start = 'start', end = '"end"') => ({
  start: `${start} * 1.0`,
  durationNs: `1.0 * (${end} - ${start})`,
});

export class Database {
  private readonly tables: Set<string>;
  private readonly statements = new Map<string, StatementSync>();

  /** `path` is the user's name for it, and `file` is plain. */
  constructor(
    readonly path: string,
    readonly file: string,
    private readonly connection: DatabaseSync,
  ) {
    this.tables = new Set([...this.rows<{ name: string }>('SELECT name FROM sqlite_master')].map(({ name }) => name));
  }

  has(...tables: string[]): boolean {
    return tables.every((table) => this.tables.has(table));
  }

  *rows<Row>(sql: string, ...values: SQLInputValue[]): Generator<Row> {
    // The statement must outlive its iterator, which does not hold it in every version of Node.
    const statement = this.connection.prepare(sql);
    yield* statement.iterate(...values) as Iterable<Row>;
  }

  row<Row>(sql: string, ...values: SQLInputValue[]): Row {
    return entry(this.statements, sql, () => this.connection.prepare(sql)).get(...values) as Row;
  }

  /** The first column of the first row, or '' if that is no text. */
  text(sql: string, ...values: SQLInputValue[]): string {
    const [text] = Object.values(this.row<object | undefined>(sql, ...values) ?? {});
    return typeof text === 'string' ? text : '';
  }

  define(name: string, run: (...values: unknown[]) => null): void {
    this.connection.function(name, { varargs: true, directOnly: true }, run);
  }
}

export const damagedDatabase = (path: string, reason: string) =>
  new UserError(`${path} is truncated, damaged or of an unknown schema (${reason}). Copy or measure it again.`);

export async function withDatabase<Result>(
  path: string,
  read: (database: Database) => Result,
): Promise<Awaited<Result>> {
  const sqlite = process.getBuiltinModule('node:sqlite');
  if (!sqlite) {
    throw new UserError(
      `${path} is an SQLite database, which needs Node 22.13 or newer; this is ${process.version}. ` +
        'Use a newer Node, or profile with --output-format csv.',
    );
  }
  if (!isGzipped(path)) return await readPlain(sqlite, path, path, read);
  // SQLite needs a plain file.
  return await inTemporaryFolder(async (folder) => {
    const file = join(folder, 'results.db');
    await pipeline(unzipped(path), createWriteStream(file)).catch((error: unknown) => {
      throw explainUnzipFailure(error, path);
    });
    return readPlain(sqlite, path, file, read);
  });
}

async function readPlain<Result>(
  sqlite: { DatabaseSync: typeof DatabaseSync },
  path: string,
  file: string,
  read: (database: Database) => Result,
): Promise<Awaited<Result>> {
  let connection: DatabaseSync | undefined;
  try {
    connection = new sqlite.DatabaseSync(file, { readOnly: true });
    const database = new Database(path, file, connection);
    // SQLite reads the missing part of a last page as zeros.
    if (statSync(file).size % database.row<{ page_size: number }>('PRAGMA page_size').page_size !== 0)
      throw truncated(path);
    return await read(database);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const isInFile = error instanceof SyntaxError || code === 'ERR_SQLITE_ERROR' || code === 'ERR_OUT_OF_RANGE';
    if (!isInFile) throw error;
    throw damagedDatabase(path, messageOf(error));
  } finally {
    connection?.close();
  }
}

/** SQLite holds any value in any column. */
export function readHostEvent({ path }: Database, event: HostEvent, sink: Sink): void {
  if (typeof event.name === 'string' && typeof event.durationNs === 'number' && event.durationNs >= 0)
    sink.hostEvent(event);
  else sink.damaged(`${path}, ${event.name}`, 'the timestamps cannot be true');
}
