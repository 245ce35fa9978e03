// One job's measurement: find the profiler, take the GPU, run the loop, and leave nothing behind.
import { randomUUID } from 'node:crypto';
import { sumBy } from '../../collections.ts';
import { type Outlook, outlook } from '../../compare/outlook.ts';
import { UserError } from '../../errors.ts';
import { findBuilds } from '../../measure/builds.ts';
import { COLLECTORS } from '../../measure/collectors/collectors.ts';
import { selectCounters } from '../../measure/counters/selection.ts';
import { type Build, prepare } from '../../measure/execute.ts';
import { takeGpus } from '../../measure/machine/take-gpus.ts';
import { Side } from '../../measure/side.ts';
import { type Measuring, Workspace } from '../../measure/workspace.ts';
import type { Profile } from '../../profile/profile.ts';
import { MeasureClock } from './clock.ts';
import { runLoop } from './loop.ts';

export interface MeasureRequest extends Measuring {
  /** Take all the evidence that a baseline needs. */
  record: boolean;
  /** Called once, after the first timing run, which shows the environment. */
  findHistory?: (first: Profile) => Promise<Profile[]>;
  /** Replaces the outlook of the profile against the history. */
  outlookOf?: (own: Profile) => Outlook;
  /** Tells this measurement from others of the job, such as "the base". */
  label?: string;
}

export class MeasurementFailed extends UserError {
  constructor(
    { message, output }: UserError,
    /** What had been measured. It is never judged or recorded. */
    readonly partial?: Profile,
  ) {
    super(message, output);
  }
}

export interface Measured {
  profile: Profile;
  /** With baseline-run, the base build's profile. */
  history: Profile[];
  executions: number;
}

async function runScript(workspace: Workspace, name: 'build' | 'setup'): Promise<void> {
  const { settings, log } = workspace.job;
  if (settings[name] !== undefined) log.progress(`Running ${name}`);
  await prepare(workspace, name, settings[name]);
}

/** Raw output stays in `raw/` under the job's folder. */
export async function measure(request: MeasureRequest): Promise<Measured> {
  const { settings, log, record, label, findHistory, outlookOf } = request;
  const selection = await selectCounters(settings);
  const workspace = new Workspace(request);
  let measured: Side | undefined;

  try {
    await runScript(workspace, 'build');
    const builds = await findBuilds(workspace);
    const monitor = await takeGpus(workspace, builds.base ? [builds.candidate, builds.base] : [builds.candidate]);
    const clock = new MeasureClock(log, settings.timeBudget);
    const canAfford = (ms: number) => clock.hasLeft(builds.base ? 2 * ms : ms);
    const identity = {
      workload: settings.name,
      measuredAt: new Date().toISOString(),
      job: builds.base && randomUUID(),
    };
    const sideOf = (build: Build, naming: Side['naming']) => {
      const side = new Side(build, { collectors: COLLECTORS, selection, monitor, canAfford }, naming);
      side.add(identity);
      return side;
    };
    const base = builds.base && sideOf(builds.base, { label: 'the base build', prefix: 'base-', isBase: true });
    const prefix = label ? `${label.replace(/\W+/g, '-')}-` : '';
    const candidate = sideOf(builds.candidate, { label: base ? 'the candidate' : label, prefix, isBase: false });
    const sides = base ? [base, candidate] : [candidate];
    measured = candidate;
    await runScript(workspace, 'setup');

    let stored: Profile[] = [];
    const history = () => (base ? [base.profile] : stored);
    await runLoop(sides, clock, {
      record,
      async begin() {
        if (!base) stored = (await findHistory?.(candidate.profile)) ?? [];
        return {
          hasBaseline: outlookOf !== undefined || history().length > 0,
          outlook: () => outlookOf?.(candidate.profile) ?? outlook(history(), candidate.profile, settings),
        };
      },
    });
    return { profile: candidate.profile, history: history(), executions: sumBy(sides, (side) => side.executions) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const profile = measured?.profile;
    throw new MeasurementFailed(error, profile?.runs.length ? { ...profile, partial: true } : undefined);
  } finally {
    await workspace.close();
  }
}
