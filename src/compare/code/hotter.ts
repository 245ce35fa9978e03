// Which of a slower kernel's source lines, or else instructions, gained time.
import { groupBy, maxBy, sumBy } from '../../collections.ts';
import { type Hotspot, type KernelSamples, mainStall, placeOf } from '../../profile/code.ts';
import { withoutRegisters } from '../../profile/listing.ts';
import { addCounts } from '../../profile/merge-code.ts';
import type { Hotter } from '../code-change.ts';

const MOST_HOTTER = 5;
/** A line must hold this much of the slowdown, and have gained this many standard errors of its samples. */
const LEAST_PART = 0.1;
const SURE = 3;

/** One source line or, without line information, all instructions that differ only in their registers. */
interface Place {
  /** The file's name without its folders, which differ between checkouts. */
  file: string;
  line: number;
  hotspots: Hotspot[];
  samples: number;
  /** Shares of the kernel's samples, by instruction without registers. */
  shares: Map<string, number>;
}

function placesOf({ total, hotspots }: KernelSamples, hasLines: boolean): Place[] {
  const shapeOf = ({ instruction }: Hotspot) => withoutRegisters(instruction);
  const lineOf = ({ source }: Hotspot) => (hasLines ? placeOf(source) : undefined);
  const samplesIn = (some: Hotspot[]) => sumBy(some, ({ samples }) => samples);
  const alike = groupBy(hotspots, (hotspot) => (lineOf(hotspot) ? hotspot.source : shapeOf(hotspot)));
  return [...alike.values()].map((own) => {
    const { path, line = 0 } = lineOf(own[0] as Hotspot) ?? {};
    const shares = [...groupBy(own, shapeOf)].map(([shape, each]) => [shape, samplesIn(each) / total] as const);
    const file = path?.replace(/.*\//, '') ?? shapeOf(own[0] as Hotspot);
    return { file, line, hotspots: own, samples: samplesIn(own), shares: new Map(shares) };
  });
}

/** An edit moves the lines below it. So the lines of a file pair in order, in the way that makes them most alike. */
function pairInOrder(before: Place[], after: Place[]): [after: Place, before: Place][] {
  type Chain = { likeness: number; pair?: [Place, Place]; earlier?: Chain };
  const byLine = (places: Place[]) => places.toSorted((a, b) => a.line - b.line);
  const older = byLine(before);
  let row: Chain[] = [{ likeness: 0 }, ...older.map(() => ({ likeness: 0 }))];
  for (const now of byLine(after)) {
    const next = [row[0] as Chain];
    older.forEach((was, at) => {
      const shared = sumBy(now.shares, ([shape, share]) => Math.min(share, was.shares.get(shape) ?? 0));
      const earlier = row[at] as Chain;
      const likeness = earlier.likeness + (now.line === was.line ? 1.25 * shared + Number.EPSILON : shared);
      const paired: Chain = { likeness, pair: [now, was], earlier };
      next.push(maxBy([row[at + 1], next[at], paired] as Chain[], (chain) => chain.likeness) as Chain);
    });
    row = next;
  }
  const pairs: [Place, Place][] = [];
  for (let chain = row.at(-1); chain?.pair; chain = chain.earlier) pairs.push(chain.pair);
  return pairs;
}

function describe({ hotspots, samples }: Place, total: number, gainOf: (hotspot: Hotspot) => number): Hotter {
  const { instruction, source } = maxBy(hotspots, gainOf) as Hotspot;
  const stall = mainStall({ samples, stalls: addCounts(hotspots.map(({ stalls }) => stalls)) });
  return { instruction, source, after: samples / total, stall };
}

/** `slowdown` is the change in time per call. Shares alone would hide a kernel's hottest line getting slower. */
export function hotterPlaces(before: KernelSamples | undefined, after: KernelSamples, slowdown: number): Hotter[] {
  const hasLines = [before ?? after, after].every(({ hotspots }) => hotspots.some(({ source }) => placeOf(source)));
  const newer = placesOf(after, hasLines);
  if (!before) {
    const hottest = newer.sort((a, b) => b.samples - a.samples).slice(0, MOST_HOTTER);
    return hottest.map((place) => describe(place, after.total, ({ samples }) => samples));
  }

  const older = groupBy(placesOf(before, hasLines), ({ file }) => file);
  const files = [...groupBy(newer, ({ file }) => file)];
  const partners = new Map(files.flatMap(([file, places]) => pairInOrder(older.get(file) ?? [], places)));
  // One sample's worth of the baseline's time per call.
  const [was, now] = [1 / before.total, (1 + slowdown) / after.total];
  const gains = newer.map((place) => {
    const partner = partners.get(place);
    const earlier = partner?.samples ?? 0;
    const gain = place.samples * now - earlier * was;
    const error = Math.sqrt(place.samples * now ** 2 + (earlier + 1) * was ** 2);
    const gainOf = ({ instruction }: Hotspot) => {
      const shape = withoutRegisters(instruction);
      return (place.shares.get(shape) ?? 0) * (1 + slowdown) - (partner?.shares.get(shape) ?? 0);
    };
    return { gain, error, hotter: { ...describe(place, after.total, gainOf), before: earlier * was } };
  });
  return gains
    .filter(({ gain, error }) => gain > Math.max(LEAST_PART * slowdown, SURE * error))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_HOTTER)
    .map(({ hotter }) => hotter);
}
