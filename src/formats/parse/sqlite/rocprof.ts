// The results.db of rocprof v1.
import type { HostEvent, Sink } from '../../records.ts';
import { type Database, readHostEvent, selected, timeColumns } from './database.ts';
import { type Operation, operationReader } from './roctracer.ts';

const ROCPROF_ROW = `coalesce(pid, '') || '' AS session, "Index" * 1.0 AS correlation, ${selected(timeColumns('BeginNs', 'EndNs'))}`;

export function readRocprofDatabase(database: Database, sink: Sink): void {
  sink.environment({ profiler: 'rocprof' });
  for (const kind of ['hip', 'hsa', 'copy']) {
    const table = kind.toUpperCase();
    const sql = `SELECT ${ROCPROF_ROW}, tid * 1.0 AS thread, '${kind}' AS kind, Name || '' AS name FROM "${table}"`;
    for (const event of database.has(table) ? database.rows<HostEvent>(sql) : []) readHostEvent(database, event, sink);
  }
  // KERN has the shapes, and is filled by --stats or counters. OPS is filled by --hip-trace.
  const hasRows = (table: string) => database.has(table) && database.row(`SELECT 1 FROM ${table} LIMIT 1`);
  const read = operationReader(database, sink);
  const readAll = (columns: string) => {
    const sql = `SELECT rowid * 1.0 AS id, "queue-id" * 1.0 AS queue, ${ROCPROF_ROW}, ${columns}`;
    for (const operation of database.rows<Operation>(sql)) read(operation);
  };
  if (hasRows('KERN')) {
    readAll(`"gpu-id" || '' AS agent, KernelName || '' AS name, grd * 1.0 AS grid, wgr * 1.0 AS workgroup FROM KERN`);
  } else if (hasRows('OPS')) readAll(`"dev-id" || '' AS agent, Name || '' AS type FROM OPS`);
}
