// The results.db of rocprof v1.
import type { Sink } from '../../records.ts';
import { type Share, scanColumns } from './columns.ts';
import { type Database, readHostEvent, timeColumns } from './database.ts';
import { operationReader } from './roctracer.ts';

const ROW = { pid: 'pid * 1.0', correlation: '"Index" * 1.0', ...timeColumns('BeginNs', 'EndNs') };
const CALL = { ...ROW, thread: 'tid * 1.0', text: 'Name' };
const OPERATION = { ...ROW, id: 'rowid', queue: '"queue-id" * 1.0' };
/** KERN has the shapes, and is filled by --stats or counters. OPS is filled by --hip-trace, and has copies too. */
const OPERATIONS = {
  KERN: { ...OPERATION, agent: '"gpu-id" * 1.0', text: 'KernelName', grid: 'grd * 1.0', workgroup: 'wgr * 1.0' },
  OPS: { ...OPERATION, agent: '"dev-id" * 1.0', text: 'Name', grid: '0', workgroup: '0' },
};

const sessionOf = (pid = Number.NaN) => (Number.isNaN(pid) ? '' : `${pid}`);

async function readCalls(database: Database, kind: 'hip' | 'hsa' | 'copy', share: Share, sink: Sink): Promise<void> {
  const names: string[] = [];
  for await (const rows of scanColumns(database, `"${kind.toUpperCase()}"`, CALL, share, names)) {
    for (let at = 0; at < rows.text.length; at++) {
      const call = {
        kind,
        name: names[rows.text[at] as number] as string,
        session: sessionOf(rows.pid[at]),
        thread: rows.thread[at] || 0,
        correlation: rows.correlation[at] as number,
        start: rows.start[at] as number,
        durationNs: rows.durationNs[at] as number,
      };
      readHostEvent(database, call, sink);
    }
  }
}

export async function readRocprofDatabase(database: Database, sink: Sink, threads: number): Promise<void> {
  sink.environment({ profiler: 'rocprof' });
  const share = { key: 'rowid', threads };
  const hasRows = (table: string) => database.has(table) && database.row(`SELECT 1 FROM "${table}" LIMIT 1`);
  for (const kind of ['hip', 'hsa', 'copy'] as const) {
    if (hasRows(kind.toUpperCase())) await readCalls(database, kind, share, sink);
  }
  const table = (['KERN', 'OPS'] as const).find(hasRows);
  if (!table) return;
  const read = operationReader(database, sink);
  const names: string[] = [];
  for await (const rows of scanColumns(database, table, OPERATIONS[table], share, names)) {
    for (let at = 0; at < rows.id.length; at++) {
      const name = names[rows.text[at] as number] as string;
      read({
        id: rows.id[at] as number,
        session: sessionOf(rows.pid[at]),
        correlation: rows.correlation[at] as number,
        agent: `${rows.agent[at]}`,
        queue: rows.queue[at] || 0,
        start: rows.start[at] as number,
        durationNs: rows.durationNs[at] as number,
        type: table === 'OPS' ? name : '',
        name,
        grid: rows.grid[at] || 0,
        workgroup: rows.workgroup[at] || 0,
      });
    }
  }
}
