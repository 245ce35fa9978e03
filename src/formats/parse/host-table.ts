// rocprofv3's CSV traces of markers, HIP and HSA calls, and memory copies.
import { kindOfDomain, type Sink } from '../records.ts';
import { type Header, numberAt, type RowReader, readTable } from './table.ts';
import { durationBetween } from './timestamps.ts';

export function isHostTable(header: Header): boolean {
  return header.has('start_timestamp') && (header.has('direction') || (header.has('domain') && header.has('function')));
}

export function readHostTable(path: string, sink: Sink): Promise<void> {
  const readerFor = (header: Header): RowReader => {
    const [domain, name, session, thread, correlation, start, end] = [
      ['domain'],
      ['function', 'direction'],
      ['guid'],
      ['thread_id'],
      ['correlation_id'],
      ['start_timestamp'],
      ['end_timestamp'],
    ].map((names) => header.find(...names)) as [number, number, number, number, number, number, number];
    return {
      textColumn: name,
      textSpansLines: domain >= 0,
      read(cells) {
        const durationNs = durationBetween(cells[start] ?? '', cells[end] ?? '');
        if (!(durationNs >= 0)) return 'the timestamps cannot be true';
        if (thread >= 0 && Number.isNaN(numberAt(cells, thread))) return 'the thread id is not a number';
        const kind = domain < 0 ? 'copy' : kindOfDomain(cells[domain] ?? '');
        if (!kind) return undefined;
        sink.hostEvent({
          kind,
          name: cells[name] ?? '',
          session: cells[session] ?? '',
          thread: numberAt(cells, thread) || 0,
          correlation: numberAt(cells, correlation),
          start: numberAt(cells, start),
          durationNs,
        });
        return undefined;
      },
    };
  };
  return readTable(path, readerFor, (place, reason) => sink.damaged(place, reason));
}
