const PAGE_SIZE = 1024;

/** A number for each id, 0 until set. Ids are dense in places, so it costs 8 bytes each and nothing for the gaps. */
export class PagedColumn {
  private readonly pages = new Map<number, Float64Array>();
  private pageNumber = -1;
  private page: Float64Array | undefined;

  get(id: number): number {
    return this.turnTo(id)?.[id % PAGE_SIZE] ?? 0;
  }

  set(id: number, value: number): void {
    if (!this.turnTo(id)) {
      this.page = new Float64Array(PAGE_SIZE);
      this.pages.set(this.pageNumber, this.page);
    }
    (this.page as Float64Array)[id % PAGE_SIZE] = value;
  }

  /** The ids whose number is not 0. */
  *ids(): Generator<number> {
    for (const [pageNumber, page] of this.pages) {
      for (let at = 0; at < PAGE_SIZE; at++) if (page[at] !== 0) yield pageNumber * PAGE_SIZE + at;
    }
  }

  private turnTo(id: number): Float64Array | undefined {
    const pageNumber = Math.floor(id / PAGE_SIZE);
    if (pageNumber !== this.pageNumber) {
      this.pageNumber = pageNumber;
      this.page = this.pages.get(pageNumber);
    }
    return this.page;
  }
}
