// One side of a comparison: a build, its collectors, and the profile that their executions add up to.
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { mergeProfiles } from '../profile/merge.ts';
import { emptyProfile, type Profile } from '../profile/profile.ts';
import { oneLine } from '../report/escape.ts';
import type { Collector, Kind, MakeCollector } from './collectors/collector.ts';
import { hangsAfterMs } from './collectors/trouble.ts';
import type { Selection } from './counters/selection.ts';
import { type Build, type Execution, execute, type Request } from './execute.ts';
import type { Workload } from './launchers/launcher.ts';
import type { Monitor } from './machine/monitor.ts';
import { succeeded } from './processes/child.ts';
import { type Listing, listCounters } from './rocprofv3/listing.ts';
import type { Profiler } from './rocprofv3/profiler.ts';
import type { Workspace } from './workspace.ts';

/** What the sides of a job share. */
interface Shared {
  collectors: MakeCollector[];
  selection: Selection;
  monitor?: Monitor;
  /** Whether each side can spend this long within the time budget. */
  canAfford(ms: number): boolean;
}

interface Naming {
  /** For progress lines, where a job has several sides. */
  label?: string;
  /** Goes before the names of its executions' folders. */
  prefix: string;
  /** It is the build of baseline-run. */
  isBase: boolean;
}

export class Side implements Build {
  readonly workspace: Workspace;
  readonly workload: Workload;
  readonly profiler: Profiler;
  readonly settings: Settings;
  readonly selection: Selection;
  readonly monitor?: Monitor;
  readonly canAfford: Shared['canAfford'];
  readonly isBase: boolean;
  readonly collectors: Collector[];
  profile: Profile;
  /** The folder with the raw output of the last timing run. */
  timedOutput?: string;
  private readonly executed: Kind[] = [];
  private listed?: Promise<Listing | undefined>;

  constructor(
    build: Build,
    shared: Shared,
    readonly naming: Naming,
  ) {
    ({ workspace: this.workspace, workload: this.workload, profiler: this.profiler } = build);
    ({ selection: this.selection, monitor: this.monitor, canAfford: this.canAfford } = shared);
    this.settings = build.workspace.job.settings;
    this.isBase = naming.isBase;
    this.profile = { ...emptyProfile(), warnings: build.workload.warnings };
    this.collectors = shared.collectors.map((make) => make(this));
  }

  get executions(): number {
    return this.executed.length;
  }

  add(part: Partial<Profile>): void {
    this.profile = mergeProfiles(this.profile, { ...emptyProfile(), ...part });
  }

  say(line: string): void {
    this.workspace.job.log.progress(line);
  }

  /** Says which side a message is about, unless it is the one that is judged. */
  about(message: string): string {
    return this.isBase ? `In baseline-run: ${message}` : message;
  }

  warn(warning: string): void {
    const text = this.about(warning);
    if (this.profile.warnings.includes(text)) return;
    this.say(text);
    this.add({ warnings: [text] });
  }

  /** What rocprofv3 says the GPU offers, or nothing if it cannot say. */
  listing(): Promise<Listing | undefined> {
    this.listed ??= listCounters(this.workspace, this.workload, this.profiler).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      return undefined;
    });
    return this.listed;
  }

  async execute({ kind, ...request }: Request & { kind: Kind }): Promise<Execution> {
    this.executed.push(kind);
    const name = `${this.naming.prefix}${kind}-${this.executed.filter((each) => each === kind).length}`;
    const timeoutMs = kind === 'run' ? undefined : Math.min(this.settings.timeout, hangsAfterMs(this.profile));
    const riders = this.collectors.flatMap((collector) => collector.rideAlong?.(kind) ?? []);
    const execution = await execute(this, name, { timeoutMs, ...request }, riders);
    for (const rider of succeeded(execution.finished) ? riders : []) {
      try {
        await rider.read(execution);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.warn(oneLine(error.message));
      }
    }
    return execution;
  }
}
