/** Twelve characters that stand for these texts. Not for secrets, and the same in a browser. */
export function shortDigest(...texts: string[]): string {
  // Two multiplicative hashes, since one of 32 bits would collide among the kernels of a large matrix.
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const text of texts) {
    for (let at = 0; at <= text.length; at++) {
      const unit = text.charCodeAt(at) || 0;
      low = Math.imul(low ^ unit, 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ unit, 0x85ebca6b);
    }
  }
  return [low, high].map((half) => (half >>> 2).toString(36).padStart(6, '0')).join('');
}
