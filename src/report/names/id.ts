/**
 * What stands for a kernel or a workload in a page's address. It depends on these names alone, so a link holds in every
 * page that has them, whatever else is there.
 */
export function idOf(...names: string[]): string {
  // Two multiplicative hashes, since one of 32 bits would collide among the kernels of a large matrix.
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const name of names) {
    for (let at = 0; at <= name.length; at++) {
      const unit = name.charCodeAt(at) || 0;
      low = Math.imul(low ^ unit, 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ unit, 0x85ebca6b);
    }
  }
  return [low, high].map((half) => (half >>> 2).toString(36).padStart(6, '0')).join('');
}

/** The part of an address after `#`, which is also the id of the kernel's row, so that it works with scripts off. */
export const kernelAnchor = (id: string) => `kernel=${id}`;
