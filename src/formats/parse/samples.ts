// PC samples, host-trap or stochastic. A sample names no kernel, so they are joined to the trace by their dispatch.
import { entry } from '../../collections.ts';
import type { Hotspot, WithCode } from '../../profile/code.ts';
import { addSamples } from '../../profile/merge-code.ts';
import { kernelName } from '../../profile/names.ts';
import type { Header } from './csv/header.ts';
import { type RowReader, readTable } from './csv/table.ts';
import type { VisitItem } from './json/items.ts';
import { ROCPROFV3_ROOT, readJsonLists } from './json/lists.ts';

/** What rocprofv3 writes in place of a source line when it could not decode the instruction. */
const UNDECODED = /^Unrecognized code object/;

class SampleTally {
  /** Kernel names by dispatch id. */
  readonly dispatches = new Map<number, string>();
  private readonly kernels = new Map<string, Map<string, Map<string, Hotspot>>>();
  lost = 0;

  /** `stall` is given only if the instruction did not issue: otherwise the field holds leftovers. */
  add(dispatch: number, instruction: string, comment: string, stall?: string): void {
    const kernel = this.dispatches.get(dispatch);
    if (kernel === undefined) {
      this.lost++;
      return;
    }
    const source = UNDECODED.test(comment) ? '' : comment;
    const onLine = entry(
      entry(this.kernels, kernel, () => new Map()),
      source,
      () => new Map<string, Hotspot>(),
    );
    const hotspot: Hotspot = entry(onLine, instruction, () => ({
      instruction: instruction.trim() || 'unknown',
      source: source.trim() || undefined,
      samples: 0,
      stalls: {},
    }));
    hotspot.samples++;
    const reason = stall && /_REASON_([A-Z_]+)/.exec(stall)?.[1];
    if (reason && reason !== 'NONE' && hotspot.stalls) hotspot.stalls[reason] = (hotspot.stalls[reason] ?? 0) + 1;
  }

  finish(): WithCode {
    const samples = [...this.kernels].map(([kernel, lines]) => {
      const hotspots = [...lines.values()].flatMap((onLine) => [...onLine.values()]);
      return [kernelName(kernel), addSamples(hotspots.map((each) => ({ total: each.samples, hotspots: [each] })))];
    });
    return { samples: samples.length > 0 ? Object.fromEntries(samples) : undefined };
  }
}

async function readTables(trace: string, paths: string[], tally: SampleTally): Promise<void> {
  const dispatchReader = (header: Header): RowReader => {
    const [id, name] = [header.find('dispatch_id'), header.find('kernel_name')];
    return { textColumn: name, read: (row) => void tally.dispatches.set(row.number(id), row.text(name)) };
  };
  const sampleReader = (header: Header): RowReader => {
    const [id, instruction] = [header.find('dispatch_id'), header.find('instruction')];
    const [comment, issued] = [header.find('instruction_comment'), header.find('wave_issued_instruction')];
    const reason = header.find('stall_reason');
    return {
      textColumn: instruction,
      read(row) {
        if (Number.isNaN(row.number(id))) return 'its dispatch id is not a number';
        const stall = row.number(issued) === 0 ? row.text(reason) : undefined;
        return void tally.add(row.number(id), row.text(instruction), row.text(comment), stall);
      },
    };
  };
  // The trace's own reader reports its damage.
  await readTable(trace, dispatchReader, () => {});
  for (const path of paths) await readTable(path, sampleReader, () => tally.lost++);
}

/** The fields that we read, over all kinds of item. */
interface Item {
  kernel_id?: number;
  kernel_name?: string;
  formatted_kernel_name?: string;
  dispatch_info?: { dispatch_id?: number; kernel_id?: number };
  inst_index?: number;
  record?: { dispatch_id?: number; wave_issued?: number; snapshot?: { stall_reason?: string } };
}

/** rocprofv3 writes the strings and symbols first, then the dispatches, then the samples. */
async function readJson(path: string, tally: SampleTally): Promise<void> {
  const [instructions, comments] = [[], []] as [string[], string[]];
  const symbols = new Map<unknown, string>();
  const visit =
    (take: (item: Item) => void): VisitItem =>
    (item) =>
      take(item ?? {});
  const sample = visit(({ record, inst_index: index = -1 }) => {
    const stall = record?.wave_issued === 0 ? String(record.snapshot?.stall_reason) : undefined;
    tally.add(Number(record?.dispatch_id), instructions[index] ?? '', comments[index] ?? '', stall);
  });
  const visitors: Record<string, VisitItem> = {
    'strings.pc_sample_instructions': (text) => instructions.push(String(text)),
    'strings.pc_sample_comments': (text) => comments.push(String(text)),
    kernel_symbols: visit((item) =>
      symbols.set(item.kernel_id, String(item.formatted_kernel_name || item.kernel_name)),
    ),
    'buffer_records.kernel_dispatch': visit(({ dispatch_info: info }) => {
      const kernel = symbols.get(info?.kernel_id);
      if (kernel) tally.dispatches.set(Number(info?.dispatch_id), kernel);
    }),
    'buffer_records.pc_sample_host_trap': sample,
    'buffer_records.pc_sample_stochastic': sample,
  };
  const byList = new Map(Object.entries(visitors).map(([list, visitor]) => [`${ROCPROFV3_ROOT}.${list}`, visitor]));
  await readJsonLists(path, 'rocprofv3', (list) => byList.get(list));
}

/** `main` is a kernel trace with the tables of its process, or rocprofv3's JSON with none. */
export async function readSamples(main: string, tables: string[]): Promise<WithCode & { warnings: string[] }> {
  const tally = new SampleTally();
  await (tables.length > 0 ? readTables(main, tables, tally) : readJson(main, tally));
  const lost = `${tables[0] ?? main}: ${tally.lost} PC samples are damaged or of no traced dispatch, and were left out.`;
  return { ...tally.finish(), warnings: tally.lost > 0 ? [lost] : [] };
}
