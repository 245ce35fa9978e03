/** A set of small whole numbers, such as the places of dispatches, in one bit each. */
export class Bits {
  private words = new Int32Array();

  /** Returns whether it is new. */
  add(member: number): boolean {
    const word = member >>> 5;
    if (word >= this.words.length) this.grow(2 * word + 1);
    const before = this.words[word] as number;
    this.words[word] = before | (1 << member);
    return (before & (1 << member)) === 0;
  }

  has(member: number): boolean {
    return ((this.words[member >>> 5] ?? 0) & (1 << member)) !== 0;
  }

  *[Symbol.iterator](): Generator<number> {
    for (let member = 0; member < 32 * this.words.length; member++) if (this.has(member)) yield member;
  }

  private grow(length: number): void {
    const grown = new Int32Array(length);
    grown.set(this.words);
    this.words = grown;
  }
}
