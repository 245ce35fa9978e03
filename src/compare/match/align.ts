// Pairs two lists in order, so that the pairs score most in all.

/** How many items may both come and go, and how far the two counts may differ, for the best pairs to be found. */
const SLACK = 8;
export const MOST_SURPLUS = 200;

/** The best pairs so far, newest first. */
interface Path<Item> {
  score: number;
  pair?: [Item, Item];
  rest?: Path<Item>;
}

/** Sequence alignment in a band, which keeps the work linear. A pair that scores 0 is never made. */
export function align<Item>(older: Item[], newer: Item[], score: (a: Item, b: Item) => number): [Item, Item][] {
  const surplus = Math.max(-MOST_SURPLUS, Math.min(MOST_SURPLUS, newer.length - older.length));
  const none: Path<Item> = { score: 0 };
  // best[n] pairs the older items so far with the first n newer ones.
  const best: Path<Item>[] = [];
  older.forEach((old, at) => {
    const from = Math.max(0, at + Math.min(0, surplus) - SLACK);
    let diagonal = best[from] ?? none;
    newer.slice(from, at + Math.max(0, surplus) + SLACK + 1).forEach((current, step) => {
      const [left = none, above = diagonal] = [best[from + step], best[from + step + 1]];
      const total = diagonal.score + score(old, current);
      const skipping = above.score > left.score ? above : left;
      best[from + step + 1] =
        total > skipping.score ? { score: total, pair: [old, current], rest: diagonal } : skipping;
      diagonal = above;
    });
  });
  const pairs: [Item, Item][] = [];
  for (let path = best.at(-1); path?.pair; path = path.rest) pairs.push(path.pair);
  return pairs.reverse();
}
