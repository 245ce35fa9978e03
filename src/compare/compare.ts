// A judgement with the figures of both sides beside it: everything that a report shows.
import { UserError } from '../errors.ts';
import { ProfileView } from '../metrics/profile-view.ts';
import { isBuild } from '../profile/code.ts';
import type { Profile } from '../profile/profile.ts';
import { withCodeEvidence } from './code/evidence.ts';
import type { Comparison } from './comparison.ts';
import { judge } from './judge.ts';
import { inOrder, judgedKernels, summarizer, unjudgedKernels } from './listed.ts';
import { mainLoops, totalTime, typicalDetectable } from './overall.ts';
import { compareBuilds } from './questions/code.ts';
import { namingUncounted } from './questions/counters.ts';
import type { JudgeSettings } from './settings.ts';

/** `history` is oldest first, and may be empty or hold profiles of other environments. */
export function compare(history: Profile[], profile: Profile, settings: JudgeSettings): Comparison {
  if (isBuild(profile)) return compareBuilds(history, profile, settings);
  const { verdict, findings, warnings, notes, failures, isSuite, sides, ...judgement } = judge(
    history,
    profile,
    settings,
  );
  // A gate that could not do its job is an error, which no label accepts.
  if (failures.length > 0) {
    const which = judgement.uncounted.length > 0 ? [namingUncounted(judgement.uncounted)] : [];
    throw new UserError([...failures, ...which, ...profile.warnings].join(' '));
  }
  const newest = history.at(-1);
  const baselineView = sides?.history.at(-1) ?? (newest && new ProfileView(newest));
  const baseline = baselineView && summarizer(baselineView);
  const candidate = summarizer(judgement.candidate);

  const listed = inOrder(
    sides && baseline
      ? judgedKernels(sides, judgement.kernels, baseline, candidate)
      : unjudgedKernels(baseline, candidate, settings.aliases),
    findings,
    [profile, baselineView?.profile].some((each) => each?.passes.length),
  );
  notes.push(...listed.notes);
  const comparison: Comparison = {
    verdict,
    findings,
    warnings,
    threshold: settings.threshold,
    notes: notes.length > 0 ? notes : undefined,
    detectable: settings.judge === 'time' ? typicalDetectable(judgement.kernels) : undefined,
    loops: sides && mainLoops(sides, judgement.lapTimes),
    total: sides && !isSuite ? totalTime(sides) : undefined,
    suite: isSuite || undefined,
    baseline: baseline && { ...baseline.overview, profiles: sides?.history.length ?? 0 },
    candidate: candidate.overview,
    kernels: listed.kernels,
  };
  return sides ? withCodeEvidence(comparison, sides) : comparison;
}
