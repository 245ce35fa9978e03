import { closest, distance } from 'fastest-levenshtein';

/** " Did you mean …?" if one of the known names is near enough to be a typo, else nothing. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const nearest = known.find((each) => each.toLowerCase() === name.toLowerCase()) ?? closest(name, known);
  const isNear = distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3);
  return isNear ? ` Did you mean ${nearest}?` : '';
}
