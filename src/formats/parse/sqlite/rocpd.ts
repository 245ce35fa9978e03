// rocprofv3's SQLite database. Its process table holds the environment and is never read. Dispatches, counters and
// calls come from their own tables, since the views that join them are many times slower.
import { remembered } from '../../../collections.ts';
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
import { agentOf } from '../agents.ts';
import { indexColumns, type Share, scanColumns } from './columns.ts';
import { type Database, readHostEvent, timeColumns } from './database.ts';
import { EventCounters } from './rocpd-counters.ts';

const TIMES = timeColumns();
const COPIES = `SELECT guid || '' AS session, tid * 1.0 AS thread, stack_id * 1.0 AS correlation, ${TIMES.start} AS start,
  ${TIMES.durationNs} AS durationNs, 'copy' AS kind, name || '' AS name, size * 1.0 AS bytes FROM memory_copies`;
const STRING = "SELECT string || '' FROM rocpd_string WHERE id = ? AND guid = ?";

const AGENTS = `SELECT id, absolute_index || '' AS agent, name, product_name, json_remove(extdata, '$.caches') AS details
  FROM rocpd_info_agent WHERE type = 'GPU' AND guid = ?`;
const KERNEL = `SELECT display_name || '' AS symbol, arch_vgpr_count * 1.0 AS vgprs, accum_vgpr_count * 1.0 AS agprs,
  sgpr_count * 1.0 AS sgprs FROM rocpd_info_kernel_symbol WHERE id = ? AND guid = ?`;

const EVENT = {
  stack: 'stack_id * 1.0',
  category: 'category_id',
  text: `CASE WHEN extdata LIKE '%"message"%' AND json_valid(extdata) THEN json_extract(extdata, '$.message') END`,
};
const REGION = { event: 'event_id', name: 'name_id', thread: 'tid', ...TIMES };
const DISPATCH = {
  id: 'dispatch_id * 1.0',
  event: 'event_id',
  thread: 'tid',
  agent: 'agent_id',
  queue: 'queue_id * 1.0',
  stream: 'stream_id * 1.0',
  kernel: 'kernel_id',
  grid: '1.0 * grid_size_x * grid_size_y * grid_size_z',
  workgroup: '1.0 * workgroup_size_x * workgroup_size_y * workgroup_size_z',
  ...TIMES,
  lds: 'group_segment_size',
  scratch: 'private_segment_size',
};

function byId<Row>(database: Database, sql: string, guid: string): Map<number | undefined, Row> {
  return new Map([...database.rows<Row & { id: number }>(sql, guid)].map((row) => [row.id, row]));
}

type Kernel = Resources & { symbol: string | null };
type Threads = Map<number | undefined, { tid: number }>;

/** Calls and markers. Gives each event's stack id, which CSV calls its correlation id, if there are any. */
async function readRegions(database: Database, guid: string, share: Share, threads: Threads, sink: Sink) {
  if (!database.row('SELECT 1 FROM rocpd_region LIMIT 1')) return undefined;
  const messages: string[] = [];
  const events = await indexColumns(database, 'rocpd_event', 'id', EVENT, share, messages);
  const stringOf = remembered((id: number) => database.text(STRING, id, guid));
  const kindOf = remembered((id: number) => kindOfDomain(stringOf(id)));
  for await (const rows of scanColumns(database, 'rocpd_region', REGION, share)) {
    for (let at = 0; at < rows.event.length; at++) {
      const event = rows.event[at] as number;
      const kind = kindOf(events.category.get(event));
      if (!kind) continue;
      const region = {
        kind,
        name: (kind === 'range' && messages[events.text.get(event)]) || stringOf(rows.name[at] as number),
        session: guid,
        thread: threads.get(rows.thread[at])?.tid ?? 0,
        correlation: events.stack.get(event),
        start: rows.start[at] as number,
        durationNs: rows.durationNs[at] as number,
      };
      readHostEvent(database, region, sink);
    }
  }
  return events.stack;
}

async function readProcess(database: Database, guid: string, share: Share, sink: Sink) {
  const agents = byId<{ agent: string; details: string | null }>(database, AGENTS, guid);
  for (const { agent, details, ...named } of agents.values())
    sink.agent(agentOf({ ...JSON.parse(details ?? '{}'), ...named }, [agent]));
  const kernelOf = remembered((id: number) => database.row<Kernel | undefined>(KERNEL, id, guid));
  const threads = byId<{ tid: number }>(
    database,
    'SELECT id, tid * 1.0 AS tid FROM rocpd_info_thread WHERE guid = ?',
    guid,
  );
  const counters = new EventCounters();
  await counters.read(database, guid, share);
  const correlations = await readRegions(database, guid, share, threads, sink);

  for await (const rows of scanColumns(database, 'rocpd_kernel_dispatch', DISPATCH, share)) {
    for (let at = 0; at < rows.id.length; at++) {
      const id = rows.id[at] as number;
      const event = rows.event[at] as number;
      const kernel = kernelOf(rows.kernel[at] as number);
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
        ldsBytes: rows.lds[at] || 0,
        scratchBytes: rows.scratch[at] || 0,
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
  for (const copy of database.rows<HostEvent>(COPIES)) readHostEvent(database, copy, sink);

  const guids = [...database.rows<{ guid: string }>("SELECT DISTINCT guid || '' AS guid FROM rocpd_info_agent")];
  for (const { guid } of guids) {
    await readProcess(database, guid, { key: 'id', guid: guids.length > 1 ? guid : undefined, threads }, sink);
  }
}
