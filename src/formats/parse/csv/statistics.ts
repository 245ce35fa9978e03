// The sums that --stats writes: calls and time by name, with no shapes, no order and no warm-up apart.
import { basename } from 'node:path';
import { UserError } from '../../../errors.ts';
import type { HostCall } from '../../../profile/profile.ts';
import type { Sink } from '../../records.ts';
import { kindOfOperation } from '../operations.ts';
import { readSmallTable } from './small-table.ts';

const COUNT = /^\s*\d{1,18}(\.0*)?\s*$/;
const OF_KERNELS = /kernel_stats\.|\.stats\./;
const OF_NOTHING_WE_USE = /(domain|memory|allocation|(?<!hip|hsa)_api)_stats\./;

function kindOf(file: string, name: string): HostCall['kind'] | 'kernel' | undefined {
  if (OF_KERNELS.test(file)) return kindOfOperation(name);
  if (OF_NOTHING_WE_USE.test(file)) return undefined;
  if (/^(__)?hip[A-Z]\w*$/.test(name)) return 'hip';
  if (/^hsa_\w+$/.test(name)) return 'hsa';
  return name.startsWith('MEMORY_COPY_') ? 'copy' : kindOfOperation(name);
}

export async function readStatistics(path: string, sink: Sink): Promise<void> {
  // Their times include warm-up, so they are no baseline for a trace.
  sink.environment({ profiler: 'statistics' });
  const rows = await readSmallTable(path);
  // Summed in a spreadsheet.
  if (rows.length > 1 && /^(total|sum)$/i.test(rows.at(-1)?.name ?? '')) rows.pop();
  for (const [id, row] of rows.entries()) {
    const { name = '', calls = '', totaldurationns: time = '' } = row;
    if (name === '' || !COUNT.test(calls) || !COUNT.test(time) || Number(calls) === 0) {
      throw new UserError(
        `${path}: the calls or the time of "${name}" is no whole number. Pass the file as the profiler wrote it.`,
      );
    }
    const sums = {
      session: '',
      thread: 0,
      correlation: Number.NaN,
      start: Number.NaN,
      durationNs: Number(time),
      calls: Number(calls),
    };
    const kind = kindOf(basename(path), name);
    if (kind === 'kernel')
      sink.dispatch({ ...sums, line: id + 2, process: '', id, agent: '', symbol: name, grid: 0, workgroup: 0 });
    else if (kind) sink.hostEvent({ ...sums, kind, name });
  }
}
