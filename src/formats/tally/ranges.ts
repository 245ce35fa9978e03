// Attributes dispatches to ROCTx ranges. A kernel can run after its range has closed, so the link is always the
// correlation id: the range's own, or that of the HIP call that launched the kernel.
import { entry } from '../../collections.ts';
import { shortened } from '../../profile/long-names.ts';
import { firstPlaceWhere } from '../../stats/order.ts';
import { detach } from '../parse/text.ts';
import type { Dispatch, HostEvent } from '../records.ts';
import { PagedColumn } from './paged-column.ts';

interface Label {
  name: string;
  /** rocprof-compute writes the whole path in each marker. */
  isWholePath: boolean;
  /** By the path of the range around it. */
  paths: Map<string, string>;
}

interface Range {
  label: Label;
  thread: number;
  start: number;
  end: number;
  parent: Range | undefined;
  path: string;
}

/** With HSA calls traced, a kernel has the correlation id of the doorbell's store. */
const LAUNCHING_CALL = /Launch|Memcpy|Memset|signal_store/;
/** emit_nvtx appends these, and they change with every call. */
const PER_CALL_DETAIL = /, (?:stashed )?(?:seq|op_id) = -?\d+|, input_op_ids = \[.*\]/g;
const COMPUTE_CONTEXT = /:#\d+@.*$/s;

/** The ranges of one process. */
export class Ranges {
  private readonly byThread = new Map<number, Range[]>();
  private readonly all: Range[] = [];
  /** From 1, a place in `all`. */
  private readonly byCorrelation = new PagedColumn();
  private readonly callThreads = new PagedColumn();
  private readonly callStarts = new PagedColumn();
  /** Both by name. */
  private readonly labels = new Map<string, Label>();
  private readonly wholePaths = new Map<string, Label>();
  private isNested = false;

  add({ kind, name, thread, correlation, start, durationNs }: HostEvent): void {
    if ((kind === 'hip' || kind === 'hsa') && correlation >= 0 && LAUNCHING_CALL.test(name)) {
      this.callThreads.set(correlation, thread);
      this.callStarts.set(correlation, start);
    }
    // A mark has no length and holds nothing.
    if (kind !== 'range' || durationNs === 0) return;
    const label = this.labels.get(name) ?? this.labelOf(name);
    const range = { label, thread, start, end: start + durationNs, parent: undefined, path: label.name };
    entry(this.byThread, thread, () => []).push(range);
    if (correlation >= 0) this.byCorrelation.set(correlation, this.all.push(range));
  }

  pathOf({ correlation, thread }: Dispatch): string | undefined {
    if (this.byThread.size === 0 || !(correlation >= 0)) return undefined;
    if (!this.isNested) this.nest();
    const own = this.all[this.byCorrelation.get(correlation) - 1];
    if (own && (thread === 0 || thread === own.thread)) return own.path;
    return this.innermostAt(this.callThreads.get(correlation), this.callStarts.get(correlation))?.path;
  }

  private labelOf(text: string): Label {
    const isWholePath = COMPUTE_CONTEXT.test(text);
    const name = shortened(
      isWholePath
        ? text.replace(COMPUTE_CONTEXT, '').replaceAll('%2F', '/').replaceAll('%25', '%')
        : text.replace(PER_CALL_DETAIL, ''),
    );
    const labels = isWholePath ? this.wholePaths : this.labels;
    const label = labels.get(name) ?? { name: detach(name), isWholePath, paths: new Map() };
    labels.set(label.name, label);
    return label;
  }

  private nest(): void {
    this.isNested = true;
    for (const ranges of this.byThread.values()) {
      let parent: Range | undefined;
      for (const range of ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
        while (parent && parent.end < range.end) parent = parent.parent;
        range.parent = parent;
        const { name, isWholePath, paths } = range.label;
        const around = isWholePath ? undefined : parent?.path;
        if (around !== undefined) range.path = entry(paths, around, () => shortened(`${around}/${name}`));
        parent = range;
      }
    }
  }

  private innermostAt(thread: number, time: number): Range | undefined {
    const ranges = this.byThread.get(thread) ?? [];
    let range = ranges[firstPlaceWhere(ranges.length, (at) => (ranges[at] as Range).start > time) - 1];
    while (range && range.end < time) range = range.parent;
    return range;
  }
}
