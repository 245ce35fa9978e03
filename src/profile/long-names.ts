import { shortDigest } from '../digest.ts';

/** V8 hashes a string of more than 16,383 characters by its length alone, so a map of many takes quadratic time. */
const LONGEST = 15_000;
const KEPT_AT_EACH_END = 2000;

/** A name of any length as one that is quick to look up, and still its own. */
export function shortened(name: string): string {
  if (name.length <= LONGEST) return name;
  return `${name.slice(0, KEPT_AT_EACH_END)}…${shortDigest(name)}…${name.slice(-KEPT_AT_EACH_END)}`;
}
