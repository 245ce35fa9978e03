// More calls of the runtime, more copies, and more wall time than the GPU accounts for.
import type { ProfileView } from '../../metrics/profile-view.ts';
import { hostCallsOf } from '../../metrics/summarize.ts';
import type { Finding } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import { decide } from '../policy/decide.ts';
import { changeBetween, measured, type Outcome } from './answer.ts';
import { WALL_TIME_PRIOR } from './priors.ts';

/** Calls that stall the GPU or move data. */
const COSTLY_CALL = /Synchronize|Malloc|Alloc|Free|Memcpy|HostRegister|memory_pool_(allocate|free)|async_copy/;
/** How often these are called depends on how long the wait was. */
const POLLING_CALL = /Query|^hsa_(signal|queue_load|system_get_info)/;
/** One or two more calls are set-up, not a loop. */
const FEWEST_EXTRA_CALLS = 3;

/** Start-up varies far more than kernels do. */
const WALL_TIME = { threshold: 0.15, leastNs: 0.5e9 };

/** `lapRatio` is how many times as long the candidate ran. */
export function hostCalls({ history, candidate, rules, settings }: Sides, lapRatio: number, isSuite: boolean): Outcome {
  const now = hostCallsOf(candidate.profile);
  const baseline = history.findLast(({ profile }) => profile.hostRuns.length > 0);
  const isRuled = settings.rules?.some(({ metric, level }) => metric === 'hostCalls' && level === 'fail');
  if (now.length === 0) {
    return isRuled
      ? { failures: ['A rule on hostCalls could not be checked, since none were traced. Set host-calls: true.'] }
      : {};
  }
  if (!baseline) {
    const why = ['Host calls were not compared, since the baseline has none. Turn host-calls on for it too.'];
    return isRuled ? { unchecked: why } : { warnings: candidate.profile.measuredAt ? why : [] };
  }

  const before = new Map(hostCallsOf(baseline.profile).map(({ name, calls }) => [name, calls]));
  const findings = now.flatMap(({ name, kind, calls }): Finding[] => {
    const rule = rules.forChange(name, 'hostCalls');
    const was = before.get(name) ?? 0;
    const expected = was * Math.max(1, lapRatio);
    const isMore =
      calls > expected * (1 + (rule?.threshold ?? settings.threshold)) &&
      calls >= expected + (rule ? 1 : FEWEST_EXTRA_CALLS);
    if (!isMore || rule?.level === 'ignore' || POLLING_CALL.test(name) || (isSuite && was > 0)) return [];
    const level = rule?.level ?? (kind === 'copy' || COSTLY_CALL.test(name) ? 'warn' : 'info');
    return [
      {
        kind: 'host-call',
        kernel: null,
        metric: 'calls',
        hostCall: name,
        ...changeBetween(was, calls),
        level,
        causes: [],
      },
    ];
  });
  return { findings };
}

/** A loss in start-up or between loops, where this gate does not block. */
export function wallTime(sides: Sides, explainedNs: number): Outcome {
  const wallsOf = ({ runs }: ProfileView) => runs.flatMap(({ wallNs }) => wallNs || []);
  const found = measured(
    sides,
    { jobs: sides.history.map(wallsOf), candidate: wallsOf(sides.candidate) },
    WALL_TIME_PRIOR,
  );
  if (!found) return {};
  const { outcome, change, interval } = decide(found, WALL_TIME.threshold, 1);
  if (outcome !== 'slower' && outcome !== 'doubtful') return {};
  const [before, after] = [Math.exp(found.estimate.before), Math.exp(found.estimate.after)];
  if (after - before - explainedNs < WALL_TIME.leastNs) return {};
  return {
    findings: [
      { kind: 'wall-time', kernel: null, metric: 'time', before, after, change, interval, level: 'warn', causes: [] },
    ],
  };
}
