// A rocpd database's counters, which have a row for each dispatch and each instance of their block.
import { entry } from '../../../collections.ts';
import type { CounterValues } from '../../records.ts';
import { type Share, scanColumns } from './columns.ts';
import type { Database } from './database.ts';

const EVENTS_PER_PAGE = 256;
/** For an instance without a value: whatever is added to it, the sum cannot be a count. */
const NO_COUNT = Number.NEGATIVE_INFINITY;
const COLUMNS = { event: 'event_id', counter: 'pmc_id', value: 'value' };

/** Sums by event and counter. NaN where there was no row. */
export class EventCounters {
  private readonly names: string[] = [];
  private readonly pages = new Map<number, Float64Array>();

  /** The database describes every counter of the GPU, so each gets its place when it is first met. */
  async read(database: Database, guid: string, share: Share): Promise<void> {
    const sql = "SELECT id * 1.0 AS id, name || '' AS name FROM rocpd_info_pmc WHERE guid = ?";
    const described = new Map(
      [...database.rows<{ id: number; name: string }>(sql, guid)].map(({ id, name }) => [id, name]),
    );
    const places = new Map<number, number>();
    const placeOf = (id: number) => {
      const name = described.get(id);
      if (name && !this.names.includes(name)) this.names.push(name);
      return name ? this.names.indexOf(name) : -1;
    };
    for await (const rows of scanColumns(database, 'rocpd_pmc_event', COLUMNS, share)) {
      this.add(rows, (id) => places.get(id) ?? entry(places, id, () => placeOf(id)));
    }
  }

  of(event: number): CounterValues | undefined {
    const page = this.pages.get(Math.floor(event / EVENTS_PER_PAGE));
    if (!page) return undefined;
    const values: number[] = [];
    for (let at = event % EVENTS_PER_PAGE; values.length < this.names.length; at += EVENTS_PER_PAGE) {
      values.push(at < page.length ? (page[at] as number) : Number.NaN);
    }
    return { names: this.names, values };
  }

  private add(
    { event, counter, value }: Record<keyof typeof COLUMNS, Float64Array>,
    placeOf: (id: number) => number,
  ): void {
    let pageNumber = Number.NaN;
    let page: Float64Array = new Float64Array();
    for (let at = 0; at < event.length; ) {
      const id = event[at] as number;
      const pmc = counter[at] as number;
      let sum = value[at++] as number;
      while (at < event.length && event[at] === id && counter[at] === pmc) sum += value[at++] as number;
      const place = placeOf(pmc);
      if (place < 0) continue;
      if (Math.floor(id / EVENTS_PER_PAGE) !== pageNumber || page.length <= place * EVENTS_PER_PAGE) {
        pageNumber = Math.floor(id / EVENTS_PER_PAGE);
        page = this.pageWithRoom(pageNumber);
      }
      const slot = place * EVENTS_PER_PAGE + (id % EVENTS_PER_PAGE);
      page[slot] = (page[slot] || 0) + (Number.isNaN(sum) ? NO_COUNT : sum);
    }
  }

  private pageWithRoom(pageNumber: number): Float64Array {
    const old = this.pages.get(pageNumber);
    const size = this.names.length * EVENTS_PER_PAGE;
    if (old?.length === size) return old;
    const page = new Float64Array(size).fill(Number.NaN);
    page.set(old ?? []);
    this.pages.set(pageNumber, page);
    return page;
  }
}
