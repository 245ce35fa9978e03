// Measures the change, and where the stored baseline leaves a doubt lets the same card decide.
import type { BaseEvidence } from '../../compare/base-evidence.ts';
import { compare } from '../../compare/compare.ts';
import { type Outlook, outlook } from '../../compare/outlook.ts';
import type { Settings } from '../../config/settings.ts';
import { RUNS_TO_BLOCK } from '../../measure/collectors/timing.ts';
import { mergeProfiles } from '../../profile/merge.ts';
import type { Profile } from '../../profile/profile.ts';
import { shortCommit } from '../../report/wording/context.ts';
import type { Change } from '../check.ts';
import { type Builds, Unmeasurable } from './builds.ts';
import { SameCard } from './same-card.ts';
import { rocmUpgrade, shareOf } from './shares.ts';
import { keptBase, runSameCode, STALE_REMEDY, suspectsAlike } from './stale.ts';

/** The files in which a change could pick the ROCm that its own job runs under. */
const PICKS_ROCM = /^\.github\/(workflows|actions)\/|(^|\/)(rocprof-gate\.ya?ml|(Docker|Container)file[^/]*)$/;

export interface Evidence {
  /** What the change is to be compared with. */
  history: Profile[];
  base?: BaseEvidence;
  /** Why the base could not decide, or may be stale. */
  warnings?: string[];
}

interface Question {
  builds: Pick<Builds, 'measureHere' | 'measureAt' | 'uncommitted' | 'editedSince' | 'editedSourceOf' | 'timeLeftMs'>;
  settings: Settings;
  change: Change;
  findHistory(first: Profile): Promise<Profile[]>;
}

/** A commit of a baseline branch has no base but the last one that was recorded. */
function baseOf({ commit, base }: Change, stored: Profile[]): string | undefined {
  const chosen = base && !base.exclusive && base.commit !== commit ? base.commit : stored.at(-1)?.commit;
  return chosen === commit ? undefined : chosen;
}

function needsBase({ verdict, looksSlower, hasMoved }: Outlook, change: Change, stored: Profile[], own: Profile) {
  const [newest, base] = [stored.at(-1), baseOf(change, stored)];
  if (base === undefined) return false;
  if (!newest || verdict === 'no-baseline') return !change.record;
  // A speed-up that came with main's unmeasured commits, or with ROCm, could cover a slowdown of the change.
  return looksSlower || (hasMoved && (newest.commit !== base || rocmUpgrade(newest, own) !== undefined));
}

async function measureFirst({ builds, settings, change, findHistory }: Question) {
  let stored: Profile[] = [];
  const profile = await builds.measureHere({
    record: change.record,
    findHistory: async (first) => {
      stored = await findHistory(first);
      return stored;
    },
    outlookOf(own) {
      const seen = outlook(stored, own, settings);
      if (!needsBase(seen, change, stored, own)) return seen;
      // More runs cannot tell a slow card from a slow change. With nothing stored, anything may turn out to have moved.
      return { ...seen, isUnsettled: false, hasMoved: seen.hasMoved || seen.verdict === 'no-baseline' };
    },
  });
  return { profile, stored };
}

async function askBase(question: Question, commit: string, own: Profile, stored: Profile[]): Promise<Evidence> {
  const { builds, settings, change } = question;
  const { base, shares } = await new SameCard(builds, settings, own, stored).measureBase(commit);
  const isUpgradeSlower = shares.some(({ source, worst }) => source === 'rocm' && worst);
  // Main answers for its ROCm, and so does the change that picks it.
  if (isUpgradeSlower && (change.record || (await builds.editedSince(commit)).some((path) => PICKS_ROCM.test(path)))) {
    const code = shareOf('code', [commit, change.commit ?? 'HEAD'], compare([base], own, settings));
    return { history: stored, base: { commit, decided: false, shares: [...shares, code] } };
  }
  // Under another compiler no stored figure exposes a stale base, so it cannot clear an edit of a kernel that is slower.
  if (isUpgradeSlower && outlook([base], own, settings).verdict !== 'regression') {
    const source = await builds.editedSourceOf(commit, suspectsAlike(compare(stored, base, settings), base, own));
    if (source) {
      throw new Unmeasurable(
        `is as slow as the change in a kernel of ${source}, which the change edits. That is the new ROCm, or a stale cache. ${STALE_REMEDY}`,
      );
    }
  }
  // The level is then the base's alone, and the stored profiles tell how much runs vary.
  const history = [...stored, base];
  const sameCode = runSameCode(base, own) || undefined;
  // With nothing stored, a stale build looks like an edit of comments or host code. Only the author knows which it is.
  const source = sameCode && stored.length === 0 && (await builds.editedSourceOf(commit, Object.keys(own.code ?? {})));
  const warning = `The change edits ${source}, which names a kernel, yet the base ran the same machine code. If it should differ, the build is stale. ${STALE_REMEDY}`;
  return { history, base: { commit, decided: true, sameCode, shares }, warnings: source ? [warning] : undefined };
}

/** More timing runs of the change, if the evidence that decides still leaves a doubt or rests on one run. */
async function settle({ builds, settings }: Question, evidence: Evidence, earlier: Profile) {
  const { history, base } = evidence;
  const { isUnsettled, verdict } = outlook(history, earlier, settings);
  const runs = earlier.runs.length;
  const canAfford = (earlier.runs.at(-1)?.wallNs ?? 0) / 1e6 <= builds.timeLeftMs;
  const isWanted =
    verdict === 'regression' ? runs < RUNS_TO_BLOCK && settings.judge === 'time' : isUnsettled && canAfford;
  if (!isWanted || runs >= settings.maxRuns) return { ...evidence, profile: earlier };

  const pcSampling = settings.pcSampling && !earlier.samples;
  const later = await builds.measureHere({
    label: 'the change',
    settings: { maxRuns: settings.maxRuns - runs, counters: 'none', hostCalls: false, pcSampling },
    outlookOf: (own) => outlook(history, mergeProfiles(earlier, own), settings),
  });
  const isStale = base?.decided && keptBase(later, history.at(-1) as Profile, earlier);
  if (!isStale) return { ...evidence, profile: mergeProfiles(earlier, later) };
  const warning = `Built again, the change ran the base's machine code, so only its earlier runs count. ${STALE_REMEDY}`;
  return { ...evidence, profile: earlier, warnings: [...(evidence.warnings ?? []), warning] };
}

export async function gatherEvidence(question: Question): Promise<Evidence & { profile: Profile }> {
  const { builds, settings, change } = question;
  // Before the build, which may well rewrite a tracked file.
  const uncommitted = await builds.uncommitted();
  const { profile, stored } = await measureFirst(question);
  const commit = baseOf(change, stored);
  const seen = outlook(stored, profile, settings);
  const isUsable = seen.verdict !== 'no-baseline';
  if (commit === undefined || !needsBase(seen, change, stored, profile)) {
    return { profile, history: stored, base: commit && isUsable ? { decided: false, shares: [] } : undefined };
  }

  let evidence: Evidence;
  try {
    if (uncommitted) throw new Unmeasurable(`was not built, since ${uncommitted} has uncommitted changes.`);
    evidence = await askBase(question, commit, profile, isUsable ? stored : []);
  } catch (error) {
    if (!(error instanceof Unmeasurable)) throw error;
    const outcome = isUsable ? 'The stored baseline decided' : 'Nothing was compared';
    const warning = `${outcome}, because the base, ${shortCommit(commit)}, ${error.message}`;
    evidence = { history: stored, base: { commit, decided: false, shares: [] }, warnings: [warning] };
  }
  return settle(question, evidence, profile);
}
