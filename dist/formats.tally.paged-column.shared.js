import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/tally/paged-column.ts
var PAGE_SIZE = 1024;
var PagedColumn = class {
  pages = /* @__PURE__ */ new Map();
  pageNumber = -1;
  page;
  get(id) {
    return this.turnTo(id)?.[id % PAGE_SIZE] ?? 0;
  }
  set(id, value) {
    if (!this.turnTo(id)) {
      this.page = new Float64Array(PAGE_SIZE);
      this.pages.set(this.pageNumber, this.page);
    }
    this.page[id % PAGE_SIZE] = value;
  }
  /** The ids whose number is not 0. */
  *ids() {
    for (const [pageNumber, page] of this.pages) {
      for (let at = 0; at < PAGE_SIZE; at++) if (page[at] !== 0) yield pageNumber * PAGE_SIZE + at;
    }
  }
  turnTo(id) {
    const pageNumber = Math.floor(id / PAGE_SIZE);
    if (pageNumber !== this.pageNumber) {
      this.pageNumber = pageNumber;
      this.page = this.pages.get(pageNumber);
    }
    return this.page;
  }
};

export {
  PagedColumn
};
