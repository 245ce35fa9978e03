// rocprofv3's CSV traces of markers, HIP and HSA calls, and memory copies.
import { kindOfDomain, type RecordSink } from '../../records.ts';
import type { Header } from './header.ts';
import type { RowReader } from './table.ts';

export function isHostTable(header: Header): boolean {
  return header.has('start_timestamp') && (header.has('direction') || (header.has('domain') && header.has('function')));
}

export function hostEventReader(header: Header, sink: RecordSink): RowReader {
  const domain = header.find('domain');
  const name = header.find('function', 'direction');
  const session = header.find('guid');
  const thread = header.find('thread_id');
  const correlation = header.find('correlation_id');
  const start = header.find('start_timestamp');
  const end = header.find('end_timestamp', 'stop_timestamp');
  return {
    textColumn: name,
    textSpansLines: domain >= 0,
    read(row) {
      const durationNs = row.duration(start, end);
      if (!(durationNs >= 0)) return 'the timestamps cannot be true';
      if (thread >= 0 && Number.isNaN(row.number(thread))) return 'the thread id is not a number';
      const kind = domain < 0 ? 'copy' : kindOfDomain(row.text(domain));
      if (!kind) return undefined;
      sink.hostEvent({
        kind,
        name: row.text(name),
        session: row.text(session),
        thread: row.number(thread) || 0,
        correlation: row.number(correlation),
        start: row.number(start),
        durationNs,
      });
      return undefined;
    },
  };
}
