// roctracer's GPU operations, as rocmProfileData's and rocprof v1's databases hold them.
import { remembered } from '../../../collections.ts';
import { type Dispatch, impossibleDuration, impossibleShape, type Sink } from '../../records.ts';
import { kindOfOperation } from '../operations.ts';
import { type Database, readHostEvent } from './database.ts';

export interface Operation
  extends Pick<
    Dispatch,
    'id' | 'session' | 'correlation' | 'agent' | 'queue' | 'start' | 'durationNs' | 'grid' | 'workgroup'
  > {
  type: string;
  name: string;
  bytes?: number;
}

export function operationReader(database: Database, sink: Sink, firstSession = ''): (operation: Operation) => void {
  const kindOf = remembered(kindOfOperation);
  // An operation launched before tracing began has no call, and so no process of its own.
  let session = firstSession;
  return (operation) => {
    session = operation.session || session;
    const { id, correlation, agent, queue, start, durationNs, bytes, type, grid, workgroup } = operation;
    const kind = kindOf(type);
    if (kind === 'copy')
      readHostEvent(database, { kind, name: type, session, thread: 0, correlation, start, durationNs, bytes }, sink);
    if (kind !== 'kernel') return;
    const record: Dispatch = {
      line: id,
      session,
      process: session,
      thread: 0,
      correlation,
      id,
      agent,
      queue,
      symbol: operation.name || type,
      grid,
      workgroup,
      start,
      durationNs,
    };
    const fault = record.symbol ? (impossibleShape(record) ?? impossibleDuration(record)) : 'the kernel has no name';
    if (fault) sink.damaged(`${database.path}, operation ${id}`, fault);
    else sink.dispatch(record);
  };
}
