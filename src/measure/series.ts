// The executions of one subject, and the profile that they add up to.
import { suggest } from '../config/suggest.ts';
import { UserError } from '../errors.ts';
import { NoKernels } from '../formats/errors.ts';
import { findTarget } from '../hardware/targets.ts';
import { mergeProfiles } from '../profile/merge.ts';
import { counterNames, emptyProfile, type Profile, rankCount } from '../profile/profile.ts';
import { oneLine } from '../report/escape.ts';
import { succeeded } from './child.ts';
import { type Execution, execute, type Subject } from './execute.ts';
import { judgeMachine } from './machine/disturbance.ts';
import type { Monitor } from './machine/monitor.ts';
import { HOST_CALL_OPTIONS } from './rocprofv3/command-line.ts';
import { CANCELLED, endingOf, failureOf, lastOutput } from './rocprofv3/failure.ts';
import { kernelOptions, selectKernels } from './rocprofv3/filters.ts';

const listed = (names: string[]) => names.slice(0, 24).join(', ') + (names.length > 24 ? ', …' : '');

export class Series {
  profile: Profile;
  executions = 0;
  /** After one pass has hung, the others would only cost as many timeouts. */
  private passesHang = false;
  private readonly counts = { run: 0, pass: 0, host: 0 };

  constructor(
    private readonly subject: Subject,
    /** The base build of a same-job comparison. */
    readonly isBase: boolean,
  ) {
    this.profile = { ...emptyProfile(), warnings: subject.workload.warnings };
  }

  private get settings() {
    return this.subject.workspace.job.settings;
  }

  add(part: Partial<Profile>): void {
    this.profile = mergeProfiles(this.profile, { ...emptyProfile(), ...part });
  }

  /** Resolves to the run without adding it, since a disturbed one may be repeated. Throws unless it is whole. */
  async time(monitor: Monitor | undefined): Promise<Profile> {
    const { finished, watch, profile, flaw } = await this.execute('run', [], monitor);
    if (!succeeded(finished) || flaw || !profile) {
      if (profile) this.add({ ...profile, hostRuns: [] });
      const subject = this.isBase ? 'The base build (baseline-run)' : 'The workload';
      const remedy = 'Fix it, or run it by itself to see whether it fails without rocprofv3 too.';
      if (!succeeded(finished)) throw failureOf(subject, finished, this.settings.timeout, remedy);
      throw new UserError(`${this.isBase ? 'In baseline-run: ' : ''}${flaw?.message}`, lastOutput(finished));
    }

    const [earlier, now] = [rankCount(this.profile), rankCount(profile)];
    if (earlier > 0 && earlier !== now) {
      throw new UserError(
        `${earlier} processes launched kernels in the first run and ${now} in a later one, so a rank is missing. Check that every worker ends normally, and fill compile caches in setup.`,
      );
    }
    const { workers = 0 } = this.subject.workload;
    // A region may well lie in one worker alone.
    if (now < workers && this.settings.region === undefined) {
      throw new UserError(
        `torchrun started ${workers} workers and ${now} left kernels, so a rank is missing. Check that every worker uses a GPU and ends normally: one that is killed or calls _exit writes nothing.`,
      );
    }
    const { operators, pytestRanges } = this.settings;
    const lacksRanges = (operators || pytestRanges) && profile.launches.every(({ range }) => range === undefined);
    const warnings = lacksRanges
      ? [
          'No kernel ran inside a range. A script that sets PYTHONPATH must keep its old value, and Python must not get -I, -E or -S.',
        ]
      : [];
    const state = { wallNs: finished.wallNs, ...judgeMachine(watch, profile) };
    const runs = profile.runs.map((run) => ({ ...run, ...state }));
    return { ...profile, runs, hostRuns: [], warnings: [...profile.warnings, ...warnings] };
  }

  /** A pass that fails costs its counters, and nothing else. */
  async count(counters: string[], iterations: string[]): Promise<void> {
    if (this.passesHang) return this.warn(`Not collected, since an earlier counter pass hung: ${listed(counters)}.`);
    const names = [...new Set(this.profile.launches.map(({ kernel }) => kernel))];
    const kernels = selectKernels(this.settings.counterKernels ?? [], names);
    if (kernels.length === 0) return this.warn('counter-kernels matches no kernel, so no counters were collected.');

    const filters = [...kernelOptions(kernels, names), ...iterations];
    let execution = await this.execute('pass', ['--pmc', ...counters, ...filters]);
    // ROCm 6.3 aborts at a counter that it lacks, where later releases leave it out.
    const found = /Unable to find all counters .* Found: \[(.*?)\]/.exec(execution.finished.tail)?.[1]?.split(/[\s,]+/);
    const known = counters.filter((name) => found?.includes(name) ?? true);
    if (!succeeded(execution.finished) && known.length > 0 && known.length < counters.length) {
      execution = await this.execute('pass', ['--pmc', ...known, ...filters]);
    }

    this.passesHang = execution.finished.ending === 'timed out';
    const trouble = known.length > 0 && this.troubleWith(execution);
    if (trouble) return this.warn(`A counter pass ${trouble} The timings stand. Not collected: ${listed(counters)}.`);

    const { profile = emptyProfile() } = execution;
    this.add({ ...profile, runs: [], hostRuns: [] });
    const returned = counterNames(profile);
    const missing = counters.filter((name) => !returned.includes(name));
    if (missing.length > 0) this.warn(`rocprofv3 did not return ${listed(missing)}.${this.whyMissing(missing, known)}`);
  }

  async traceHostCalls(): Promise<void> {
    const execution = await this.execute('host', HOST_CALL_OPTIONS);
    const trouble = this.troubleWith(execution);
    if (trouble) this.warn(`The run that traces host calls ${trouble} The timings stand, and no calls are compared.`);
    else this.add({ hostRuns: execution.profile?.hostRuns ?? [] });
  }

  private warn(warning: string): void {
    const text = this.isBase ? `In baseline-run: ${warning}` : warning;
    if (!this.profile.warnings.includes(text)) this.subject.workspace.job.log.progress(text);
    this.add({ warnings: [text] });
  }

  private whyMissing(missing: string[], known: string[]): string {
    const { counterIterations } = this.settings;
    if (counterIterations && missing.every((name) => known.includes(name))) {
      return ` Check that the kernels run often enough for counter-iterations ${counterIterations}.`;
    }
    const offered = [...(findTarget(this.profile.environment.target)?.counters.keys() ?? [])];
    const typo = missing.find((name) => !offered.includes(name));
    return (typo && suggest(typo, offered)) || ' "rocprof-gate counters" lists what this GPU offers.';
  }

  /** Completes "A counter pass …". */
  private troubleWith({ finished, flaw }: Execution): string | undefined {
    if (finished.ending === 'cancelled') throw new UserError(CANCELLED);
    if (!succeeded(finished)) {
      // A workload may log in the same layout, and its words must stay out of the report.
      const fatal = /^F\d{8} [^\]]* tool\.cpp(?::\d+)?\] (.{1,160})/m.exec(finished.tail)?.[1];
      const hint = finished.ending === 'timed out' ? 'Kernels that must overlap hang under counters.' : 'See the log.';
      return `${endingOf(finished, this.settings.timeout)}. ${fatal ? `${oneLine(fatal)}.` : hint}`;
    }
    return (
      flaw && (flaw instanceof NoKernels ? 'recorded no kernel.' : `left unusable output: ${oneLine(flaw.message)}`)
    );
  }

  private execute(kind: keyof Series['counts'], collect: string[], monitor?: Monitor): Promise<Execution> {
    this.executions++;
    return execute(this.subject, `${this.isBase ? 'base-' : ''}${kind}-${++this.counts[kind]}`, collect, monitor);
  }
}
