// One job's measurement: find the profiler, take the GPU, run the loop, and leave nothing behind.
import { randomUUID } from 'node:crypto';
import { sumBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { selectCounters } from '../../measure/counters/selection.ts';
import { prepare } from '../../measure/execute.ts';
import { lockGpus } from '../../measure/machine/lock.ts';
import { findMonitor } from '../../measure/machine/monitor.ts';
import { iterationOptions } from '../../measure/rocprofv3/filters.ts';
import { Series } from '../../measure/series.ts';
import { findSubjects } from '../../measure/subjects.ts';
import { Workspace } from '../../measure/workspace.ts';
import type { Profile } from '../../profile/profile.ts';
import { MeasureLoop, type MeasureRequest } from './loop.ts';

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

/** Raw output stays in `raw/` under the job's folder. */
export async function measure(request: MeasureRequest): Promise<Measured> {
  const { settings, log } = request;
  const selection = await selectCounters(settings);
  const iterations = iterationOptions(settings.counterIterations);
  const workspace = new Workspace(request);
  let candidate: Series | undefined;
  let unlock: (() => void) | undefined;

  try {
    const subjects = await findSubjects(workspace);
    candidate = new Series(subjects.candidate, false);
    const base = subjects.base && new Series(subjects.base, true);
    const sides = base ? [base, candidate] : [candidate];
    const identity = { workload: settings.name, measuredAt: new Date().toISOString(), job: base && randomUUID() };
    for (const side of sides) side.add(identity);

    // This host's GPUs and locks say nothing about the hosts that a launcher sends the ranks to.
    const { remote } = subjects.candidate.profiler;
    if (!remote) unlock = await lockGpus(request);
    const monitor = remote ? undefined : await findMonitor(workspace);
    if (settings.setup !== undefined) log.progress('Running setup');
    await prepare(workspace, 'setup', settings.setup);

    const history = await new MeasureLoop(request, { candidate, base, monitor, selection, iterations }).run();
    return { profile: candidate.profile, history, executions: sumBy(sides, (side) => side.executions) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const measured = candidate?.profile;
    throw new MeasurementFailed(error, measured?.runs.length ? { ...measured, partial: true } : undefined);
  } finally {
    await workspace.close().finally(unlock);
  }
}
