// Measures the base beside a change, and checks that it is fit to decide.
import type { Share } from '../../compare/base-evidence.ts';
import { compare } from '../../compare/compare.ts';
import { type Outlook, outlook } from '../../compare/outlook.ts';
import type { Settings } from '../../config/settings.ts';
import type { Profile } from '../../profile/profile.ts';
import { shortCommit } from '../../report/wording/context.ts';
import { type Builds, Unmeasurable } from './builds.ts';
import { rocmUpgrade, shareOf } from './shares.ts';
import { isBeyondCard, keptChange, STALE_REMEDY } from './stale.ts';

/** Past this, what is left of a doubt is mostly the change's own noise. */
const MOST_RUNS = 3;

const STALE = `That is a stale cache, or a change to how the workload is built or run. ${STALE_REMEDY}`;

/** The outlook for the earlier side of a comparison, whose own counters are the ones that may be lacking. */
export function outlookBefore(own: Profile, later: Profile, settings: Settings): Outlook {
  return { ...outlook([own], later, settings), lacksCounters: outlook([later], own, settings).lacksCounters };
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
    const { change, stored, settings } = this;
    const base = await this.measureBeside(change, commit, 'the base');
    const newest = stored.at(-1);
    if (!newest?.commit) return { base, shares: [] };
    if (newest.commit === commit) return { base, shares: this.machineShares(base) };

    const gap = compare(stored, base, settings);
    const isSlower = gap.verdict === 'regression' || keptChange(gap, base, change, newest);
    return { base, shares: isSlower ? await this.sharesByControl(newest.commit, base) : [] };
  }

  /**
   * A base that is slower than an older baseline may be slow from main's commits since, or stale. The stored commit,
   * built here too, tells which: a build that follows the checkout gets its old speed back.
   */
  private async sharesByControl(commit: string, base: Profile): Promise<Share[]> {
    try {
      const control = await this.measureBeside(base, commit, 'the stored commit');
      const main = shareOf('main', [commit, base.commit as string], compare([control], base, this.settings));
      return [...(main.worst ? [main] : []), ...this.machineShares(control)];
    } catch (error) {
      if (!(error instanceof Unmeasurable)) throw error;
      throw new Unmeasurable(
        `is slower than the stored baseline, and the commit of that, ${shortCommit(commit)}, ${error.message}`,
      );
    }
  }

  /** `own` is the newest stored commit as built here, so only the machine or a stale build can part the two. */
  private machineShares(own: Profile): Share[] {
    const newest = this.stored.at(-1) as Profile;
    const gap = compare(this.stored, own, this.settings);
    const upgrade = rocmUpgrade(newest, own);
    // Another compiler may give any code and any time, so nothing could show a stale build.
    if (upgrade) return [shareOf('rocm', upgrade, gap)];
    if (keptChange(gap, own, this.change, newest)) {
      throw new Unmeasurable(`ran the change's code, and not what is stored for it. ${STALE}`);
    }
    if (isBeyondCard(gap))
      throw new Unmeasurable(`ran slower than is stored for it, by more than cards differ. ${STALE}`);
    const card = shareOf('card', [own.commit as string, own.commit as string], gap);
    return card.worst ? [card] : [];
  }

  /** One disturbed run must neither clear the change nor be taken for a stale build. */
  private needsSecondRun(own: Profile): boolean {
    return own.runs.length < 2 && this.stored.length > 0 && isBeyondCard(compare(this.stored, own, this.settings));
  }

  /** Measures a commit for as long as that could change the verdict on a later one. */
  private measureBeside(later: Profile, commit: string, label: string): Promise<Profile> {
    const { settings } = this;
    return this.builds.measureAt(commit, {
      label,
      settings: { maxRuns: Math.min(MOST_RUNS, settings.maxRuns) },
      outlookOf: (own) => {
        const seen = outlookBefore(own, later, settings);
        return { ...seen, isUnsettled: seen.isUnsettled || this.needsSecondRun(own) };
      },
    });
  }
}
