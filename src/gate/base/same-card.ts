// Measures the base beside a change, and checks that it is fit to decide.
import type { Share } from '../../compare/base-evidence.ts';
import { compare } from '../../compare/compare.ts';
import type { Comparison } from '../../compare/comparison.ts';
import { type Outlook, outlook } from '../../compare/outlook.ts';
import { USUAL_RUNS } from '../../compare/policy/decide.ts';
import type { Settings } from '../../config/settings.ts';
import type { Profile } from '../../profile/profile.ts';
import { shortCommit } from '../../report/wording/context.ts';
import { type Builds, Unmeasurable } from './builds.ts';
import { rocmUpgrade, shareOf } from './shares.ts';
import { beyondCard, isBeyondCard, keptChange, STALE_REMEDY } from './stale.ts';

const STALE = `That is a stale cache, or a change to how the workload is built or run. ${STALE_REMEDY}`;

/** The outlook for `own` as the earlier side of a comparison, which cannot be measured again without a build. */
export function outlookBefore(stored: Profile[], own: Profile, later: Profile, settings: Settings): Outlook {
  const seen = outlook([...stored, own], later, settings);
  return {
    ...seen,
    isUnsettled: seen.isUnsettled || (seen.looksSlower && own.runs.length < USUAL_RUNS),
    lacksCounters: outlook([later], own, settings).lacksCounters,
  };
}

export class SameCard {
  constructor(
    private readonly builds: Pick<Builds, 'measureAt'>,
    private readonly settings: Settings,
    private readonly change: Profile,
    /** Oldest first, and empty if nothing usable is stored. */
    private readonly stored: Profile[],
  ) {}

  /** Throws Unmeasurable if the base cannot decide. */
  async measureBase(commit: string): Promise<{ base: Profile; shares: Share[] }> {
    const base = await this.measureBeside(this.change, commit, 'the base');
    const newest = this.stored.at(-1);
    if (!newest?.commit) return { base, shares: [] };
    if (newest.commit === commit) return { base, shares: this.machineShares(base) };

    const gap = this.gapOf(base);
    const mayBeStale = isBeyondCard(gap) || keptChange(gap, base, this.change, newest);
    if (!mayBeStale && gap.verdict === 'pass') return { base, shares: [] };
    try {
      return { base, shares: await this.sharesByControl(newest.commit, base) };
    } catch (error) {
      if (!(error instanceof Unmeasurable)) throw error;
      if (!mayBeStale) return { base, shares: [] };
      const whose = `is slower than the stored baseline, whose own commit, ${shortCommit(newest.commit)},`;
      throw new Unmeasurable(`${whose} ${error.message}`);
    }
  }

  /**
   * A base that is slower than an older baseline may be slow from main's commits since, or stale. The stored commit,
   * built here too, tells which: a build that follows the checkout gets its old speed back.
   */
  private async sharesByControl(commit: string, base: Profile): Promise<Share[]> {
    const control = await this.measureBeside(base, commit, 'the stored commit');
    const main = shareOf('main', [commit, base.commit as string], compare([control], base, this.settings));
    return [...(main.worst ? [main] : []), ...this.machineShares(control)];
  }

  /** `own` is the newest stored commit as built here, so only the machine or a stale build can part the two. */
  private machineShares(own: Profile): Share[] {
    const newest = this.stored.at(-1) as Profile;
    const gap = this.gapOf(own);
    const upgrade = rocmUpgrade(newest, own);
    // Another compiler may give any code and any time, so nothing could show a stale build.
    if (upgrade) return [shareOf('rocm', upgrade, compare(this.stored, own, this.settings))];
    if (keptChange(gap, own, this.change, newest)) {
      throw new Unmeasurable(`ran the change's code, and not what is stored for it. ${STALE}`);
    }
    if (isBeyondCard(gap)) {
      throw new Unmeasurable(`ran slower than is stored for it, by more than cards differ. ${STALE}`);
    }
    const card = shareOf('card', [own.commit as string, own.commit as string], gap);
    return card.worst ? [card] : [];
  }

  /** From the stored baseline, with the allowance for an unknown machine: a known one may have changed too. */
  private gapOf(own: Profile): Comparison {
    const environment = { ...own.environment, card: undefined, pciAddress: undefined };
    return compare(this.stored, { ...own, environment }, this.settings);
  }

  /** Measures a commit for as long as that could change the verdict on a later one. */
  private async measureBeside(later: Profile, commit: string, label: string): Promise<Profile> {
    const { settings, stored } = this;
    // Past that many, what is left of a doubt is mostly the change's own noise.
    const maxRuns = Math.min(settings.maxRuns, Math.max(USUAL_RUNS, Math.ceil(settings.maxRuns / 3)));
    const profile = await this.builds.measureAt(commit, {
      label,
      settings: { maxRuns },
      outlookOf: (own) => {
        const seen = outlookBefore(stored, own, later, settings);
        // One run cannot show that a build is stale.
        const isSuspect = own.runs.length < 2 && !seen.lacksCounters && beyondCard(this.gapOf(own)).length > 0;
        return { ...seen, isUnsettled: seen.isUnsettled || isSuspect };
      },
    });
    if (outlook([later], profile, settings).lacksCounters) throw new Unmeasurable('gave no counters to judge by.');
    const isDisturbed = profile.runs.every(({ disturbed }) => disturbed !== undefined);
    if (isDisturbed && stored.length > 0) throw new Unmeasurable('was disturbed in every run.');
    return profile;
  }
}
