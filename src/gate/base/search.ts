// Halves a list of commits to find where good ones end and bad ones begin.
import { differences } from '../../collections.ts';

export type Mark = 'good' | 'bad' | 'skipped';

/**
 * Place 0 is good and the last is bad. Resolves to the last good place and the first bad one that it found; all
 * between them were skipped. `left` is about how many marks are still to come, this one included.
 */
export async function search(
  length: number,
  markOf: (place: number, left: number) => Promise<Mark>,
): Promise<[good: number, bad: number]> {
  let [good, bad] = [0, length - 1];
  const skipped: number[] = [];
  for (;;) {
    const place = nextPlace(good, bad, skipped);
    if (place === undefined) return [good, bad];
    const mark = await markOf(place, Math.ceil(Math.log2(bad - good)));
    if (mark === 'good') good = place;
    else if (mark === 'bad') bad = place;
    else skipped.push(place);
  }
}

/** The middle of the widest gap. Commits that do not build come in a row, so a skipped one's neighbours come last. */
function nextPlace(good: number, bad: number, skipped: number[]): number | undefined {
  const tried = [good, ...skipped.filter((place) => place > good && place < bad).sort((a, b) => a - b), bad];
  const gaps = differences(tried);
  const widest = Math.max(...gaps);
  return widest > 1 ? (tried[gaps.indexOf(widest)] as number) + Math.floor(widest / 2) : undefined;
}
