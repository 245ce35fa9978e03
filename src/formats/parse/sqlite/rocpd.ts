// rocprofv3's SQLite database. Its process table holds the environment and is never read. Dispatches and counters
// come from their own tables, since the views that join them are many times slower.
import { entry } from '../../../collections.ts';
import type { Resources } from '../../../profile/profile.ts';
import {
  type Dispatch,
  type HostEvent,
  impossibleDuration,
  impossibleShape,
  kindOfDomain,
  queueOf,
  type Sink,
} from '../../records.ts';
import { PagedColumn } from '../../tally/paged-column.ts';
import { agentOf } from '../agents.ts';
import { type Scan, scanColumns } from './columns.ts';
import { type Database, readHostEvent, timing } from './database.ts';

const HOST_EVENT = `guid || '' AS session, tid * 1.0 AS thread, stack_id * 1.0 AS correlation, ${timing('start', '"end"')}`;
const REGIONS = `SELECT ${HOST_EVENT}, category || '' AS category,
  CASE WHEN category LIKE 'MARKER%' AND json_valid(extdata) THEN coalesce(json_extract(extdata, '$.message'), name)
    ELSE name END || '' AS name FROM regions`;
const COPIES = `SELECT ${HOST_EVENT}, 'copy' AS kind, name || '' AS name, size * 1.0 AS bytes FROM memory_copies`;

const AGENTS = `SELECT id, absolute_index || '' AS agent, name, product_name, json_remove(extdata, '$.caches') AS details
  FROM rocpd_info_agent WHERE type = 'GPU' AND guid = ?`;
const KERNELS = `SELECT id, display_name || '' AS symbol, arch_vgpr_count * 1.0 AS vgprs, accum_vgpr_count * 1.0 AS agprs,
  sgpr_count * 1.0 AS sgprs FROM rocpd_info_kernel_symbol WHERE guid = ? AND id IN (SELECT kernel_id FROM rocpd_kernel_dispatch)`;

const DISPATCH = {
  id: 'dispatch_id',
  event: 'event_id',
  thread: 'tid',
  agent: 'agent_id',
  queue: 'queue_id',
  stream: 'stream_id',
  kernel: 'kernel_id',
  grid: 'grid_size_x * grid_size_y * grid_size_z',
  workgroup: 'workgroup_size_x * workgroup_size_y * workgroup_size_z',
  start: 'start',
  durationNs: '"end" - start',
  lds: 'group_segment_size',
  scratch: 'private_segment_size',
};

type Process = Pick<Scan<string>, 'guid' | 'threads'>;

function byId<Row>(database: Database, sql: string, guid: string): Map<number | undefined, Row> {
  return new Map([...database.rows<Row & { id: number }>(sql, guid)].map((row) => [row.id, row]));
}

/** Gives the counters of a dispatch by its event. Each has a row for every instance of its block. */
async function readCounters(database: Database, guid: string, process: Process) {
  const names = byId<{ name: string }>(
    database,
    "SELECT id, name || '' AS name FROM rocpd_info_pmc WHERE guid = ?",
    guid,
  );
  const counters = new Map<string, { sums: PagedColumn; rows: PagedColumn }>();
  const columns = { event: 'event_id', counter: 'pmc_id', value: 'value' };
  for await (const { event, counter, value } of scanColumns(database, {
    table: 'rocpd_pmc_event',
    columns,
    ...process,
  })) {
    for (let at = 0; at < event.length; ) {
      const [id, pmc] = [event[at] as number, counter[at]];
      let sum = 0;
      do sum += value[at++] as number;
      while (event[at] === id && counter[at] === pmc);
      const name = names.get(pmc)?.name;
      if (!name) continue;
      const { sums, rows } = entry(counters, name, () => ({ sums: new PagedColumn(), rows: new PagedColumn() }));
      sums.set(id, sums.get(id) + sum);
      rows.set(Math.floor(id / 32), rows.get(Math.floor(id / 32)) | (1 << id));
    }
  }
  const [counted, all] = [[...counters.keys()], [...counters.values()]];
  return (id: number) =>
    all.length === 0
      ? undefined
      : {
          names: counted,
          values: all.map(({ sums, rows }) => (rows.get(Math.floor(id / 32)) & (1 << id) ? sums.get(id) : Number.NaN)),
        };
}

/** What CSV calls the correlation id is the stack id of the dispatch's event. */
async function readCorrelations(database: Database, process: Process): Promise<PagedColumn> {
  const correlations = new PagedColumn();
  const columns = { id: 'id', stack: 'stack_id' };
  for await (const { id, stack } of scanColumns(database, { table: 'rocpd_event', columns, ...process })) {
    for (let at = 0; at < id.length; at++) correlations.set(id[at] as number, stack[at] as number);
  }
  return correlations;
}

async function readProcess(database: Database, guid: string, process: Process, hasRanges: boolean, sink: Sink) {
  const agents = byId<{ agent: string; details: string | null }>(database, AGENTS, guid);
  for (const { agent, details, ...named } of agents.values())
    sink.agent(agentOf({ ...JSON.parse(details ?? '{}'), ...named }, [agent]));
  const kernels = byId<Resources & { symbol: string | null }>(database, KERNELS, guid);
  const threads = byId<{ tid: number }>(
    database,
    'SELECT id, tid * 1.0 AS tid FROM rocpd_info_thread WHERE guid = ?',
    guid,
  );
  const countersOf = await readCounters(database, guid, process);
  const correlations = hasRanges ? await readCorrelations(database, process) : undefined;

  for await (const rows of scanColumns(database, { table: 'rocpd_kernel_dispatch', columns: DISPATCH, ...process })) {
    for (let at = 0; at < rows.id.length; at++) {
      const [id, event, kernel] = [rows.id[at] as number, rows.event[at] as number, kernels.get(rows.kernel[at])];
      const record: Dispatch = {
        line: id,
        session: guid,
        process: guid,
        thread: threads.get(rows.thread[at])?.tid ?? 0,
        correlation: correlations?.get(event) ?? Number.NaN,
        id,
        agent: agents.get(rows.agent[at])?.agent ?? '',
        queue: queueOf(rows.queue[at] as number, rows.stream[at] as number),
        symbol: kernel?.symbol ?? '',
        grid: rows.grid[at] as number,
        workgroup: rows.workgroup[at] as number,
        start: rows.start[at] as number,
        durationNs: rows.durationNs[at] as number,
        vgprs: kernel?.vgprs,
        agprs: kernel?.agprs,
        sgprs: kernel?.sgprs,
        ldsBytes: rows.lds[at],
        scratchBytes: rows.scratch[at],
      };
      const fault = record.symbol
        ? (impossibleShape(record) ?? impossibleDuration(record))
        : 'it refers to a kernel that the database lacks';
      if (fault) sink.damaged(`${database.path}, dispatch ${id}`, fault);
      else sink.dispatch(record, countersOf(event));
    }
  }
}

export async function readRocpd(database: Database, sink: Sink, threads: number): Promise<void> {
  sink.environment({ profiler: 'rocprofv3' });
  let hasRanges = false;
  for (const region of database.rows<HostEvent & { category: string | null }>(REGIONS)) {
    const kind = kindOfDomain(region.category ?? '');
    if (kind) readHostEvent(database, Object.assign(region, { kind }), sink);
    hasRanges ||= kind === 'range';
  }
  for (const copy of database.rows<HostEvent>(COPIES)) readHostEvent(database, copy, sink);

  const guids = [...database.rows<{ guid: string }>("SELECT DISTINCT guid || '' AS guid FROM rocpd_info_agent")];
  for (const { guid } of guids) {
    await readProcess(database, guid, { guid: guids.length > 1 ? guid : undefined, threads }, hasRanges, sink);
  }
}
