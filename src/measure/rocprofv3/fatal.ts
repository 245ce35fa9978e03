// After a fatal error rocprofv3 can stick in its own signal handler, so its output is watched.

/** glog gives the date in eight digits, and Abseil, from SDK 1.3.0, in four. */
const FATAL_LINE = /\bF\d{4}(?:\d{4})? [\d:.]+ +\d* ?tool\.cpp(?::\d+)?\] /;
/** The reason comes three lines below, at once. */
const REASON_MS = 250;
const MOST_KEPT = 1 << 14;

export class FatalWatch {
  private text?: string;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  read(lines: string): void {
    if (this.text !== undefined) this.text = (this.text + lines).slice(0, MOST_KEPT);
    const start = this.text === undefined ? lines.search(FATAL_LINE) : -1;
    if (start < 0) return;
    this.text = lines.slice(start, start + MOST_KEPT);
    setTimeout(() => this.controller.abort(), REASON_MS).unref();
  }

  /** The counters that it does know, if it gave up over others. */
  get found(): string[] | undefined {
    return /Unable to find all counters .* Found: \[(.*?)\]/.exec(this.text ?? '')?.[1]?.split(/[\s,]+/);
  }

  /** In our own words, since a workload may log in the same layout, and its text must stay out of reports. */
  get reason(): string | undefined {
    if (this.text === undefined) return undefined;
    if (this.found) return 'rocprofv3 does not know one of the counters.';
    if (this.text.includes('exceeds the capabilities of the hardware')) {
      return 'rocprofv3 says that the request exceeds the capabilities of the hardware.';
    }
    const code = /failed with error code (\d{1,2}):/.exec(this.text)?.[1];
    return `rocprofv3 logged a fatal error${code ? ` with code ${code}` : ''}. The job's output has its text.`;
  }
}
