// rocprofv3's SQLite database, read through its views. Its process table holds the environment and is never read.
import { createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { pipeline } from 'node:stream/promises';
import { messageOf, UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { type Dispatch, type HostEvent, impossibleDuration, kindOfDomain, type Sink } from '../records.ts';
import { agentOf } from './agents.ts';
import { explainUnzipFailure, isGzipped, unzipped } from './text.ts';

// Times are subtracted in SQL, where they are exact. An integer past 2^53 would throw, so all come as reals.
const TIMING = `guid AS session, tid * 1.0 AS thread, stack_id * 1.0 AS correlation, start * 1.0 AS start,
  1.0 * ("end" - start) AS durationNs`;

const AGENTS = `SELECT absolute_index AS id, name, product_name, json_remove(extdata, '$.caches') AS details
  FROM rocpd_info_agent WHERE type = 'GPU'`;
const REGIONS = `SELECT ${TIMING}, category,
  CASE WHEN category LIKE 'MARKER%' AND json_valid(extdata) THEN coalesce(json_extract(extdata, '$.message') || '', name)
    ELSE name END AS name FROM regions`;
const COPIES = `SELECT ${TIMING}, 'copy' AS kind, name, size * 1.0 AS bytes FROM memory_copies`;

const dispatches = (withCounters: boolean) => `
  SELECT k.dispatch_id * 1.0 AS line, k.guid AS session, k.guid AS process, k.tid * 1.0 AS thread,
    k.stack_id * 1.0 AS correlation, k.dispatch_id * 1.0 AS id, k.agent_abs_index || '' AS agent, k.name AS symbol,
    1.0 * k.grid_x * k.grid_y * k.grid_z AS grid, 1.0 * k.workgroup_x * k.workgroup_y * k.workgroup_z AS workgroup,
    k.start * 1.0 AS start, 1.0 * (k."end" - k.start) AS durationNs, s.arch_vgpr_count AS vgprs, s.accum_vgpr_count AS agprs,
    s.sgpr_count AS sgprs, k.lds_size AS ldsBytes, k.scratch_size AS scratchBytes ${withCounters ? ', c.counters' : ''}
  FROM kernels k LEFT JOIN rocpd_info_kernel_symbol s ON s.id = k.kernel_id AND s.guid = k.guid
  ${
    withCounters
      ? `LEFT JOIN (SELECT guid, dispatch_id, json_group_object(counter_name, value) AS counters
           FROM counters_collection GROUP BY guid, dispatch_id) c ON c.guid = k.guid AND c.dispatch_id = k.dispatch_id`
      : ''
  }`;

function readDatabase(database: DatabaseSync, path: string, sink: Sink): void {
  const rows = <Row>(sql: string) => {
    const statement = database.prepare(sql);
    // The statement must outlive its iterator, which does not hold it in every version of Node.
    return (function* () {
      yield* statement.iterate() as Iterable<Row>;
    })();
  };
  const tables = new Set([...rows<{ name: string }>('SELECT name FROM sqlite_master')].map(({ name }) => name));
  if (!tables.has('kernels') || !tables.has('rocpd_info_agent')) {
    throw new UserError(
      `${path} is not a rocpd database. If rocprof v1 wrote it, pass the results.csv or the rpl_data folder of text traces beside it.`,
    );
  }

  const ifPresent = <Row>(view: string, sql: string) => (tables.has(view) ? rows<Row>(sql) : []);
  sink.environment({ profiler: 'rocprofv3' });
  for (const { id, details, ...named } of rows<{ id: number; details: string | null }>(AGENTS)) {
    sink.agent(agentOf({ ...JSON.parse(details ?? '{}'), ...named }, [String(id)]));
  }
  const hostEvent = (event: HostEvent) =>
    event.durationNs >= 0
      ? sink.hostEvent(event)
      : sink.damaged(`${path}, ${event.name}`, 'the timestamps cannot be true');
  for (const region of ifPresent<HostEvent & { category: string | null }>('regions', REGIONS)) {
    const kind = kindOfDomain(region.category ?? '');
    if (kind) hostEvent(Object.assign(region, { kind }));
  }
  for (const copy of ifPresent<HostEvent>('memory_copies', COPIES)) hostEvent(copy);

  // The view silently leaves out a dispatch whose kernel, thread or GPU is missing from its table.
  let [{ unseen } = { unseen: 0 }] = ifPresent<{ unseen: number }>(
    'rocpd_kernel_dispatch',
    'SELECT count(*) AS unseen FROM rocpd_kernel_dispatch',
  );
  for (const row of rows<Dispatch & { counters?: string | null }>(dispatches(tables.has('counters_collection')))) {
    unseen--;
    const fault = row.symbol ? impossibleDuration(row) : 'the kernel has no name';
    const counters: Record<string, number> | undefined = row.counters ? JSON.parse(row.counters) : undefined;
    if (fault) sink.damaged(`${path}, dispatch ${row.id}`, fault);
    else sink.dispatch(row, counters && { names: Object.keys(counters), values: Object.values(counters) });
  }
  for (; unseen > 0; unseen--)
    sink.damaged(path, 'a dispatch refers to a kernel, thread or GPU that the database lacks');
}

export async function readRocpd(path: string, sink: Sink): Promise<void> {
  const sqlite = process.getBuiltinModule('node:sqlite');
  if (!sqlite) {
    throw new UserError(
      `${path} is an SQLite database, which needs Node 22.13 or newer; this is ${process.version}. ` +
        'Use a newer Node, or profile with --output-format csv.',
    );
  }
  // SQLite needs a plain file.
  const folder = isGzipped(path) ? mkdtempSync(join(tmpdir(), 'rocprof-gate-')) : undefined;
  let database: DatabaseSync | undefined;
  try {
    const plain = folder ? join(folder, 'results.db') : path;
    if (folder) await pipeline(unzipped(path), createWriteStream(plain));
    database = new sqlite.DatabaseSync(plain, { readOnly: true });
    // SQLite reads the missing part of a last page as zeros.
    if (statSync(plain).size % Number(database.prepare('PRAGMA page_size').get()?.page_size) !== 0)
      throw truncated(path);
    readDatabase(database, path, sink);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SQLITE_ERROR') throw explainUnzipFailure(error, path);
    throw new UserError(
      `${path} is truncated, damaged or of an unknown rocpd schema (${messageOf(error)}). Copy or measure it again.`,
    );
  } finally {
    database?.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
