// The databases that hold roctracer's records: rocmProfileData's .rpd, and the results.db of rocprof v1.
import { type Dispatch, type HostEvent, impossibleDuration, impossibleShape, type Sink } from '../../records.ts';
import { kindOfOperation, workItems } from '../operations.ts';
import { type Database, readHostEvent, timing } from './database.ts';

interface Operation
  extends Pick<Dispatch, 'id' | 'session' | 'correlation' | 'agent' | 'queue' | 'start' | 'durationNs'> {
  type: string | null;
  name: string | null;
  /** The call that launched it, where `grid` is that call's argument. */
  call?: string | null;
  grid?: number | null;
  workgroup?: number | null;
  bytes?: number;
}

function readOperations(database: Database, sql: string, sink: Sink, firstSession = ''): void {
  // An operation launched before tracing began has no call, and so no process of its own.
  let session = firstSession;
  for (const operation of database.rows<Operation>(sql)) {
    session = operation.session || session;
    const { id, correlation, agent, queue, start, durationNs, bytes } = operation;
    const kind = kindOfOperation(operation.type ?? '');
    const name = operation.name || operation.type || '';
    const timed = { session, thread: 0, correlation, start, durationNs };
    if (kind === 'copy') readHostEvent(database, { ...timed, kind, name: operation.type ?? '', bytes }, sink);
    if (kind !== 'kernel') continue;
    const workgroup = operation.workgroup ?? 0;
    const grid = operation.call ? workItems(operation.call, operation.grid ?? 0, workgroup) : (operation.grid ?? 0);
    const record = { ...timed, line: id, process: session, id, agent, queue, symbol: name, grid, workgroup };
    const fault = name ? (impossibleShape(record) ?? impossibleDuration(record)) : 'the kernel has no name';
    if (fault) sink.damaged(`${database.path}, operation ${id}`, fault);
    else sink.dispatch(record);
  }
}

const RPD_CALLS = `SELECT pid || '' AS session, tid * 1.0 AS thread, id * 1.0 AS correlation, ${timing('start', '"end"')},
  iif(apiName = 'UserMarker', 'range', 'hip') AS kind, iif(apiName = 'UserMarker', args, apiName) || '' AS name
  FROM api WHERE apiName = 'UserMarker' OR apiName GLOB 'hip*' OR apiName GLOB 'cu*'`;

const RPD_OPERATION = `SELECT o.id * 1.0 AS id, o.gpuId || '' AS agent, o.queueId * 1.0 AS queue, ${timing('o.start', 'o."end"')},
  (SELECT string || '' FROM rocpd_string WHERE id = o.opType_id) AS type,
  (SELECT string || '' FROM rocpd_string WHERE id = o.description_id) AS name`;
const RPD_OPERATIONS_ALONE = `${RPD_OPERATION}, '' AS session, -1 AS correlation FROM rocpd_op o`;
/**
 * The links have no index, so they must be the outer loop. A graph's launch has many operations, and says nothing of
 * their shapes.
 */
const RPD_OPERATIONS_WITH_CALLS = `${RPD_OPERATION}, coalesce(a.pid, '') || '' AS session, coalesce(a.id, -1) * 1.0 AS correlation,
  n.string || '' AS call, c.size * 1.0 AS bytes, 1.0 * k.gridX * k.gridY * k.gridZ AS grid,
  1.0 * k.workgroupX * k.workgroupY * k.workgroupZ AS workgroup
  FROM (SELECT op_id, min(api_id) AS api_id
    FROM (SELECT op_id, api_id FROM rocpd_api_ops UNION ALL SELECT id, NULL FROM rocpd_op) GROUP BY op_id) link
  CROSS JOIN rocpd_op o ON o.id = link.op_id
  LEFT JOIN rocpd_api a ON a.id = link.api_id LEFT JOIN rocpd_string n ON n.id = a.apiName_id
  LEFT JOIN rocpd_kernelapi k ON k.api_ptr_id = a.id AND n.string NOT LIKE '%Graph%'
  LEFT JOIN rocpd_copyapi c ON c.api_ptr_id = a.id`;

const RPD_FIRST_PROCESS = `SELECT coalesce(pid, '') || '' AS pid FROM rocpd_api WHERE id = (SELECT api_id FROM rocpd_api_ops)`;

export function readRpd(database: Database, sink: Sink): void {
  sink.environment({ profiler: 'rocmProfileData' });
  const hasCalls = database.has('api', 'rocpd_api_ops', 'rocpd_kernelapi', 'rocpd_copyapi');
  for (const call of hasCalls ? database.rows<HostEvent>(RPD_CALLS) : []) readHostEvent(database, call, sink);
  const first = hasCalls ? database.row<{ pid: string } | undefined>(RPD_FIRST_PROCESS) : undefined;
  readOperations(database, hasCalls ? RPD_OPERATIONS_WITH_CALLS : RPD_OPERATIONS_ALONE, sink, first?.pid);
}

const ROCPROF_ROW = `coalesce(pid, '') || '' AS session, "Index" * 1.0 AS correlation, ${timing('BeginNs', 'EndNs')}`;

export function readRocprofDatabase(database: Database, sink: Sink): void {
  sink.environment({ profiler: 'rocprof' });
  for (const kind of ['hip', 'hsa', 'copy']) {
    const table = kind.toUpperCase();
    const sql = `SELECT ${ROCPROF_ROW}, tid * 1.0 AS thread, '${kind}' AS kind, Name || '' AS name FROM "${table}"`;
    for (const event of database.has(table) ? database.rows<HostEvent>(sql) : []) readHostEvent(database, event, sink);
  }
  // KERN has the shapes, and is filled by --stats or counters. OPS is filled by --hip-trace.
  const hasRows = (table: string) => database.has(table) && database.row(`SELECT 1 FROM ${table} LIMIT 1`);
  const select = (columns: string) => `SELECT rowid * 1.0 AS id, "queue-id" * 1.0 AS queue, ${ROCPROF_ROW}, ${columns}`;
  if (hasRows('KERN')) {
    const shape = 'grd * 1.0 AS grid, wgr * 1.0 AS workgroup';
    readOperations(database, select(`"gpu-id" || '' AS agent, KernelName || '' AS name, ${shape} FROM KERN`), sink);
  } else if (hasRows('OPS')) {
    readOperations(database, select(`"dev-id" || '' AS agent, Name || '' AS type FROM OPS`), sink);
  }
}
