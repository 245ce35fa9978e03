// rocmProfileData's database. Its tables are joined here, since the links between calls and operations have no index.
import { remembered } from '../../../collections.ts';
import type { HostEvent, Sink } from '../../records.ts';
import { PagedColumn } from '../../tally/paged-column.ts';
import { workItems } from '../operations.ts';
import { indexColumns, type Share, scanColumns } from './columns.ts';
import { type Database, readHostEvent, timeColumns } from './database.ts';
import { type Operation, operationReader } from './roctracer.ts';

const MARKER = 'UserMarker';
const MARKER_IDS = `SELECT group_concat(CAST(id AS INTEGER)) FROM rocpd_string WHERE string = '${MARKER}'`;
const CALL = { id: 'id', pid: 'pid', thread: 'tid * 1.0', name: 'apiName_id', ...timeColumns() };
const LAUNCH = { grid: '1.0 * gridX * gridY * gridZ', workgroup: '1.0 * workgroupX * workgroupY * workgroupZ' };
const OPERATION = {
  id: 'id',
  agent: 'gpuId',
  queue: 'queueId * 1.0',
  type: 'opType_id',
  name: 'description_id',
  ...timeColumns(),
};
const STRING = "SELECT string || '' FROM rocpd_string WHERE id = ?";

const FIRST_PROCESS = "SELECT pid || '' FROM rocpd_api WHERE id = (SELECT api_id FROM rocpd_api_ops)";

type StringOf = (id: number) => string;

function kindOfCall(name: string): HostEvent['kind'] | undefined {
  if (name === MARKER) return 'range';
  return /^(hip|cu)/.test(name) ? 'hip' : undefined;
}

/** Gives what fills in an operation from the call that launched it. */
async function readCalls(database: Database, share: Share, stringOf: StringOf, sink: Sink) {
  const [pids, names] = [new PagedColumn(), new PagedColumn()];
  const kindOf = remembered((name: number) => kindOfCall(stringOf(name)));
  const text = `CASE WHEN apiName_id IN (${database.text(MARKER_IDS)}) THEN (SELECT args FROM api WHERE api.id = rocpd_api.id) END`;
  const texts: string[] = [];
  for await (const rows of scanColumns(database, 'rocpd_api', { ...CALL, text }, share, texts)) {
    for (let at = 0; at < rows.id.length; at++) {
      const id = rows.id[at] as number;
      const name = rows.name[at] as number;
      pids.set(id, rows.pid[at] as number);
      names.set(id, name);
      const kind = kindOf(name);
      if (!kind) continue;
      const call = {
        kind,
        name: kind === 'range' ? (texts[rows.text[at] as number] ?? '') : stringOf(name),
        session: `${rows.pid[at]}`,
        thread: rows.thread[at] as number,
        correlation: id,
        start: rows.start[at] as number,
        durationNs: rows.durationNs[at] as number,
      };
      readHostEvent(database, call, sink);
    }
  }
  const { callOf } = await indexColumns(database, 'rocpd_api_ops', 'op_id', { callOf: 'api_id' }, share);
  const launches = await indexColumns(database, 'rocpd_kernelapi', 'api_ptr_id', LAUNCH, share);
  const copies = await indexColumns(database, 'rocpd_copyapi', 'api_ptr_id', { bytes: 'size * 1.0' }, share);

  return (operation: Operation) => {
    const call = callOf.get(operation.id);
    const name = stringOf(names.get(call));
    if (!name) return;
    operation.session = `${pids.get(call)}`;
    operation.correlation = call;
    operation.bytes = copies.bytes.get(call);
    // A graph's launch has many operations, and says nothing of their shapes.
    if (name.includes('Graph')) return;
    operation.workgroup = launches.workgroup.get(call);
    operation.grid = workItems(name, launches.grid.get(call), operation.workgroup);
  };
}

export async function readRpd(database: Database, sink: Sink, threads: number): Promise<void> {
  sink.environment({ profiler: 'rocmProfileData' });
  const share = { key: 'rowid', threads };
  const stringOf = remembered((id: number) => database.text(STRING, id));
  const hasCalls = database.has('api', 'rocpd_api_ops', 'rocpd_kernelapi', 'rocpd_copyapi');
  const addCall = hasCalls ? await readCalls(database, share, stringOf, sink) : undefined;
  const read = operationReader(database, sink, hasCalls ? database.text(FIRST_PROCESS) : '');
  for await (const rows of scanColumns(database, 'rocpd_op', OPERATION, share)) {
    for (let at = 0; at < rows.id.length; at++) {
      const operation: Operation = {
        id: rows.id[at] as number,
        session: '',
        correlation: -1,
        agent: `${rows.agent[at]}`,
        queue: rows.queue[at] || 0,
        start: rows.start[at] as number,
        durationNs: rows.durationNs[at] as number,
        type: stringOf(rows.type[at] as number),
        name: stringOf(rows.name[at] as number),
        grid: 0,
        workgroup: 0,
        bytes: 0,
      };
      addCall?.(operation);
      read(operation);
    }
  }
}
