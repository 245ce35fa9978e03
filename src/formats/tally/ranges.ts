// Attributes dispatches to ROCTx ranges. A kernel can run after its range has closed, so the link is always the
// correlation id: the range's own, or that of the HIP call that launched the kernel.
import { entry } from '../../collections.ts';
import { shortened } from '../../profile/long-names.ts';
import { detach } from '../parse/text.ts';
import type { Dispatch, HostEvent } from '../records.ts';
import { PagedColumn } from './paged-column.ts';

interface Range {
  name: string;
  /** rocprof-compute writes the whole path in each marker. */
  isWholePath: boolean;
  thread: number;
  start: number;
  end: number;
  parent?: Range;
  path?: string;
}

/** With HSA calls traced, a kernel has the correlation id of the doorbell's store. */
const LAUNCHING_CALL = /Launch|Memcpy|Memset|signal_store/;
/** emit_nvtx appends these, and they change with every call. */
const PER_CALL_DETAIL = /, (?:stashed )?(?:seq|op_id) = -?\d+|, input_op_ids = \[.*\]/g;
const COMPUTE_CONTEXT = /:#\d+@.*$/s;

/** The ranges of one process. */
export class Ranges {
  private readonly byThread = new Map<number, Range[]>();
  private readonly byCorrelation = new Map<number, Range>();
  private readonly callThreads = new PagedColumn();
  private readonly callStarts = new PagedColumn();
  private readonly texts = new Map<string, string>();
  private isNested = false;

  add({ kind, name, thread, correlation, start, durationNs }: HostEvent): void {
    if ((kind === 'hip' || kind === 'hsa') && correlation >= 0 && LAUNCHING_CALL.test(name)) {
      this.callThreads.set(correlation, thread);
      this.callStarts.set(correlation, start);
    }
    // A mark has no length and holds nothing.
    if (kind !== 'range' || durationNs === 0) return;
    const isWholePath = COMPUTE_CONTEXT.test(name);
    const text = isWholePath
      ? name.replace(COMPUTE_CONTEXT, '').replaceAll('%2F', '/').replaceAll('%25', '%')
      : name.replace(PER_CALL_DETAIL, '');
    const range = { name: this.intern(text), isWholePath, thread, start, end: start + durationNs };
    entry(this.byThread, thread, () => []).push(range);
    this.byCorrelation.set(correlation, range);
  }

  pathOf({ correlation, thread }: Dispatch): string | undefined {
    if (this.byThread.size === 0 || !(correlation >= 0)) return undefined;
    if (!this.isNested) this.nest();
    const own = this.byCorrelation.get(correlation);
    if (own && (thread === 0 || thread === own.thread)) return own.path;
    return this.innermostAt(this.callThreads.get(correlation), this.callStarts.get(correlation))?.path;
  }

  private intern(whole: string): string {
    const text = shortened(whole);
    const known = this.texts.get(text);
    if (known !== undefined) return known;
    const copy = detach(text);
    this.texts.set(copy, copy);
    return copy;
  }

  private nest(): void {
    this.isNested = true;
    for (const ranges of this.byThread.values()) {
      let parent: Range | undefined;
      for (const range of ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
        while (parent && parent.end < range.end) parent = parent.parent;
        range.parent = parent;
        range.path = parent && !range.isWholePath ? this.intern(`${parent.path}/${range.name}`) : range.name;
        parent = range;
      }
    }
  }

  private innermostAt(thread: number, time: number): Range | undefined {
    const ranges = this.byThread.get(thread) ?? [];
    let [low, high] = [0, ranges.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((ranges[middle] as Range).start <= time) low = middle + 1;
      else high = middle;
    }
    let range = ranges[low - 1];
    while (range && range.end < time) range = range.parent;
    return range;
  }
}
