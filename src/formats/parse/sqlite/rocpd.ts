// rocprofv3's SQLite database. Its process table holds the environment and is never read. Dispatches and counters
// come from their own tables, since the views that join them are many times slower.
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
import { type Share, scanColumns } from './columns.ts';
import { type Database, readHostEvent, timing } from './database.ts';
import { EventCounters } from './rocpd-counters.ts';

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

function byId<Row>(database: Database, sql: string, guid: string): Map<number | undefined, Row> {
  return new Map([...database.rows<Row & { id: number }>(sql, guid)].map((row) => [row.id, row]));
}

/** What CSV calls the correlation id is the stack id of the dispatch's event. */
async function readCorrelations(database: Database, share: Share): Promise<PagedColumn> {
  const correlations = new PagedColumn();
  const columns = { id: 'id', stack: 'stack_id' };
  for await (const { id, stack } of scanColumns(database, 'rocpd_event', columns, share)) {
    for (let at = 0; at < id.length; at++) correlations.set(id[at] as number, stack[at] as number);
  }
  return correlations;
}

async function readProcess(database: Database, guid: string, share: Share, hasRanges: boolean, sink: Sink) {
  const agents = byId<{ agent: string; details: string | null }>(database, AGENTS, guid);
  for (const { agent, details, ...named } of agents.values())
    sink.agent(agentOf({ ...JSON.parse(details ?? '{}'), ...named }, [agent]));
  const kernels = byId<Resources & { symbol: string | null }>(database, KERNELS, guid);
  const threads = byId<{ tid: number }>(
    database,
    'SELECT id, tid * 1.0 AS tid FROM rocpd_info_thread WHERE guid = ?',
    guid,
  );
  const counters = new EventCounters();
  await counters.read(database, guid, share);
  const correlations = hasRanges ? await readCorrelations(database, share) : undefined;

  for await (const rows of scanColumns(database, 'rocpd_kernel_dispatch', DISPATCH, share)) {
    for (let at = 0; at < rows.id.length; at++) {
      const id = rows.id[at] as number;
      const event = rows.event[at] as number;
      const kernel = kernels.get(rows.kernel[at]);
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
      else sink.dispatch(record, counters.of(event));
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
