/** V8 hashes a longer string by its length alone, so a map of many such names takes quadratic time. */
const LONGEST = 16_383;
const KEPT = 4000;

/** A name of any length as one that is quick to look up, and still its own. */
export function shortened(name: string): string {
  if (name.length <= LONGEST) return name;
  // Importing it would cost every command some milliseconds.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return `${name.slice(0, KEPT)}… #${createHash('sha256').update(name).digest('hex').slice(0, 16)}`;
}
