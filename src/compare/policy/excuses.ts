// When a loop excuses a slower kernel: the user waits no longer for it.
import { entry, groupBy, sumBy } from '../../collections.ts';
import type { Lapped } from '../match/laps.ts';
import { gapIn, type Line, lostIn, medians } from '../match/ledger.ts';
import type { LoopPair } from '../match/loops.ts';
import { heaviestIn } from '../match/phases.ts';
import type { Sides } from '../match/sides.ts';

/** An untouched kernel can be quicker by more than the threshold on another card, which pays for nothing. */
const SURELY_QUICKER = 2;
/** Fewer calls than this before the main loop initialise its data. */
const FEWEST_BENCHMARK_LAPS = 16;

/** In thresholds: what one loop may lose when all are replaced. */
const MODEST = 3;
const REPLACED = 'most kernels were replaced, and the run as a whole is no slower';

/** The kernels of a loop that a change has touched, taken together. */
interface Trade {
  lostNs: number;
  /** The former time of those that were replaced or renamed, whose successors cannot be expected to match it exactly. */
  replacedNs: number;
  hasOverlapGrown: boolean;
}

const isRenamed = ({ track }: Line) => track.pair?.isRenamed === true;

export class Excuses {
  private readonly trades = new Map<LoopPair, Trade>();
  /** The loops whose elapsed time surely fell. */
  readonly quicker = new Set<LoopPair>();
  private all?: Omit<Trade, 'hasOverlapGrown'>;
  private isSlowestRankSlower?: boolean;

  constructor(private readonly sides: Sides) {}

  /** For the kernel of this line, whose calls that were judged lost `ownNs`. */
  ofKernel(line: Line, ownNs = lostIn(line)): string | undefined {
    const { settings, totalNs } = this.sides;
    const { loop } = line;
    if (settings.suite === true) return undefined;
    if (this.quicker.has(loop)) return 'its loop takes less time than before';

    const trade = loop.isMain ? this.tradeIn(loop) : this.tradeInAll();
    const room = (settings.threshold / 2) * (trade.replacedNs + (isRenamed(line) ? 0 : line.beforeNs));
    const lostNs = trade.lostNs + (this.isTouched(line) ? 0 : lostIn(line));
    if (lostNs <= room && lostIn(line) > (settings.threshold / 2) * line.beforeNs) {
      return this.tradeIn(loop).hasOverlapGrown
        ? 'it now overlaps other kernels'
        : 'the kernels that changed with it make up for it';
    }
    if (isRenamed(line) && this.isPartOfAReplacement(loop)) return REPLACED;
    if (line.isRecounted && line.afterCalls < line.beforeCalls && lostIn(line) <= settings.threshold * line.beforeNs)
      return 'it runs less often';
    if (this.isSetUp(line) && lostIn(line) < settings.threshold * totalNs)
      return 'it is set-up, and a small part of the run';
    const isSmall = ownNs < settings.threshold * loop.reference.totalNs;
    return !line.isSteady && isSmall ? 'its calls differ from run to run, so its loop speaks for it' : undefined;
  }

  /** For its kernel time per lap. */
  ofLoop(loop: LoopPair): string | undefined {
    if (this.quicker.has(loop)) return 'the loop takes less time than before';
    if (this.isPartOfAReplacement(loop)) return REPLACED;
    const { ledgers, settings } = this.sides;
    const busy = medians(loop, (run) => ledgers.kernelNs(run) - gapIn(run, 'overlapNs'));
    const isHidden = this.tradeIn(loop).hasOverlapGrown && lostIn(busy) <= settings.threshold * busy.beforeNs;
    return isHidden ? 'its kernels now overlap' : this.ofRank();
  }

  /** A job waits for its slowest rank, so the others may take over some of its work. */
  private ofRank(): string | undefined {
    const { loops, ledgers, settings } = this.sides;
    const ranks = [...groupBy(loops, ({ reference }) => reference.rank).values()];
    if (ranks.length === 1) return undefined;
    if (this.isSlowestRankSlower === undefined) {
      const totals = ranks.map((ofRank) => ofRank.map((loop) => medians(loop, (run) => ledgers.kernelNs(run))));
      const slowest = (side: 'beforeNs' | 'afterNs') =>
        Math.max(...totals.map((each) => sumBy(each, (loop) => loop[side])));
      this.isSlowestRankSlower = slowest('afterNs') > (1 + settings.threshold) * slowest('beforeNs');
    }
    return this.isSlowestRankSlower ? undefined : 'the slowest rank is no slower';
  }

  /** Another data type or library replaces the kernels of every loop at once, and some loops gain as others lose a little. */
  private isPartOfAReplacement(loop: LoopPair): boolean {
    const { settings, totalNs } = this.sides;
    const all = this.tradeInAll();
    const isModest = this.tradeIn(loop).lostNs <= MODEST * settings.threshold * loop.reference.totalNs;
    return (
      settings.suite !== true &&
      isModest &&
      all.replacedNs > totalNs / 2 &&
      all.lostNs <= (settings.threshold / 2) * totalNs
    );
  }

  private tradeInAll(): Omit<Trade, 'hasOverlapGrown'> {
    const sum = (of: 'lostNs' | 'replacedNs') => sumBy(this.sides.loops, (loop) => this.tradeIn(loop)[of]);
    this.all ??= { lostNs: sum('lostNs'), replacedNs: sum('replacedNs') };
    return this.all;
  }

  private isSetUp({ loop, track }: Line): boolean {
    const { loops } = this.sides;
    if (loop.isMain) return false;
    // Another size of a benchmark may be too long to be called often.
    if (
      this.sides.ledgers
        .ofKernel(track)
        .some((other) => other.loop.isMain && heaviestIn(other.loop.reference) === track)
    )
      return false;
    const laps = loop.reference.loop?.laps;
    const mayBeBenchmark = laps !== undefined && laps >= FEWEST_BENCHMARK_LAPS && track.pair?.slices.length === 1;
    return laps === undefined || (!mayBeBenchmark && loops.indexOf(loop) < loops.findIndex(({ isMain }) => isMain));
  }

  private isTouched(line: Line): boolean {
    const { threshold } = this.sides.settings;
    if (line.isRecounted || isRenamed(line)) return line.isSteady;
    const change = lostIn(line) / line.beforeNs;
    const isRetuned = line.track.pair?.isChanged === true;
    return line.isSteady && (change > threshold || change < (isRetuned ? 0 : -SURELY_QUICKER * threshold));
  }

  private tradeIn(loop: LoopPair): Trade {
    return entry(this.trades, loop, () => {
      const { ledgers, settings } = this.sides;
      const touched = ledgers.ofLoop(loop).filter((line) => this.isTouched(line));
      const overlapGained = lostIn(medians(loop, (run: Lapped) => gapIn(run, 'overlapNs')));
      const hasOverlapGrown = overlapGained > settings.threshold * loop.reference.totalNs;
      return {
        lostNs: sumBy(touched, lostIn) - (hasOverlapGrown ? overlapGained : 0),
        replacedNs: sumBy(touched, (line) =>
          isRenamed(line) || line.afterCalls < line.beforeCalls ? line.beforeNs : 0,
        ),
        hasOverlapGrown,
      };
    });
  }
}
