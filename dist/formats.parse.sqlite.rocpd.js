import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  indexColumns,
  scanColumns
} from "./formats.parse.sqlite.columns.shared.js";
import {
  readHostEvent,
  timeColumns
} from "./formats.parse.sqlite.database.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.threads.pool.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import {
  agentOf
} from "./formats.parse.agents.shared.js";
import {
  impossibleDuration,
  impossibleShape,
  kindOfDomain,
  queueOf
} from "./formats.records.shared.js";
import "./formats.errors.shared.js";
import "./digest.shared.js";
import {
  entry,
  remembered
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/sqlite/rocpd-counters.ts
var EVENTS_PER_PAGE = 256;
var NO_COUNT = Number.NEGATIVE_INFINITY;
var COLUMNS = { event: "event_id", counter: "pmc_id", value: "value" };
var EventCounters = class {
  names = [];
  pages = /* @__PURE__ */ new Map();
  /** The database describes every counter of the GPU, so each gets its place when it is first met. */
  async read(database, guid, share) {
    const sql = "SELECT id * 1.0 AS id, name || '' AS name FROM rocpd_info_pmc WHERE guid = ?";
    const described = new Map(
      [...database.rows(sql, guid)].map(({ id, name }) => [id, name])
    );
    const places = /* @__PURE__ */ new Map();
    const placeOf = (id) => {
      const name = described.get(id);
      if (name && !this.names.includes(name)) this.names.push(name);
      return name ? this.names.indexOf(name) : -1;
    };
    for await (const rows of scanColumns(database, "rocpd_pmc_event", COLUMNS, share)) {
      this.add(rows, (id) => places.get(id) ?? entry(places, id, () => placeOf(id)));
    }
  }
  of(event) {
    const page = this.pages.get(Math.floor(event / EVENTS_PER_PAGE));
    if (!page) return void 0;
    const values = [];
    for (let at = event % EVENTS_PER_PAGE; values.length < this.names.length; at += EVENTS_PER_PAGE) {
      values.push(at < page.length ? page[at] : Number.NaN);
    }
    return { names: this.names, values };
  }
  add({ event, counter, value }, placeOf) {
    let pageNumber = Number.NaN;
    let page = new Float64Array();
    for (let at = 0; at < event.length; ) {
      const id = event[at];
      const pmc = counter[at];
      let sum = value[at++];
      while (at < event.length && event[at] === id && counter[at] === pmc) sum += value[at++];
      const place = placeOf(pmc);
      if (place < 0) continue;
      if (Math.floor(id / EVENTS_PER_PAGE) !== pageNumber || page.length <= place * EVENTS_PER_PAGE) {
        pageNumber = Math.floor(id / EVENTS_PER_PAGE);
        page = this.pageWithRoom(pageNumber);
      }
      const slot = place * EVENTS_PER_PAGE + id % EVENTS_PER_PAGE;
      page[slot] = (page[slot] || 0) + (Number.isNaN(sum) ? NO_COUNT : sum);
    }
  }
  pageWithRoom(pageNumber) {
    const old = this.pages.get(pageNumber);
    const size = this.names.length * EVENTS_PER_PAGE;
    if (old?.length === size) return old;
    const page = new Float64Array(size).fill(Number.NaN);
    page.set(old ?? []);
    this.pages.set(pageNumber, page);
    return page;
  }
};

// src/formats/parse/sqlite/rocpd.ts
var TIMES = timeColumns();
var COPIES = `SELECT guid || '' AS session, tid * 1.0 AS thread, stack_id * 1.0 AS correlation, ${TIMES.start} AS start,
  ${TIMES.durationNs} AS durationNs, 'copy' AS kind, name || '' AS name, size * 1.0 AS bytes FROM memory_copies`;
var STRING = "SELECT string || '' FROM rocpd_string WHERE id = ? AND guid = ?";
var AGENTS = `SELECT id, absolute_index || '' AS agent, name, product_name, json_remove(extdata, '$.caches') AS details
  FROM rocpd_info_agent WHERE type = 'GPU' AND guid = ?`;
var KERNEL = `SELECT display_name || '' AS symbol, arch_vgpr_count * 1.0 AS vgprs, accum_vgpr_count * 1.0 AS agprs,
  sgpr_count * 1.0 AS sgprs FROM rocpd_info_kernel_symbol WHERE id = ? AND guid = ?`;
var EVENT = {
  stack: "stack_id * 1.0",
  category: "category_id",
  text: `CASE WHEN extdata LIKE '%"message"%' AND json_valid(extdata) THEN json_extract(extdata, '$.message') END`
};
var REGION = { event: "event_id", name: "name_id", thread: "tid", ...TIMES };
var DISPATCH = {
  id: "dispatch_id * 1.0",
  event: "event_id",
  thread: "tid",
  agent: "agent_id",
  queue: "queue_id * 1.0",
  stream: "stream_id * 1.0",
  kernel: "kernel_id",
  grid: "1.0 * grid_size_x * grid_size_y * grid_size_z",
  workgroup: "1.0 * workgroup_size_x * workgroup_size_y * workgroup_size_z",
  ...TIMES,
  lds: "group_segment_size",
  scratch: "private_segment_size"
};
function byId(database, sql, guid) {
  return new Map([...database.rows(sql, guid)].map((row) => [row.id, row]));
}
async function readRegions(database, guid, share, threads, sink) {
  if (!database.row("SELECT 1 FROM rocpd_region LIMIT 1")) return void 0;
  const messages = [];
  const events = await indexColumns(database, "rocpd_event", "id", EVENT, share, messages);
  const stringOf = remembered((id) => database.text(STRING, id, guid));
  const kindOf = remembered((id) => kindOfDomain(stringOf(id)));
  for await (const rows of scanColumns(database, "rocpd_region", REGION, share)) {
    for (let at = 0; at < rows.event.length; at++) {
      const event = rows.event[at];
      const kind = kindOf(events.category.get(event));
      if (!kind) continue;
      const region = {
        kind,
        name: kind === "range" && messages[events.text.get(event)] || stringOf(rows.name[at]),
        session: guid,
        thread: threads.get(rows.thread[at])?.tid ?? 0,
        correlation: events.stack.get(event),
        start: rows.start[at],
        durationNs: rows.durationNs[at]
      };
      readHostEvent(database, region, sink);
    }
  }
  return events.stack;
}
async function readProcess(database, guid, share, sink) {
  const agents = byId(database, AGENTS, guid);
  for (const { agent, details, ...named } of agents.values())
    sink.agent(agentOf({ ...JSON.parse(details ?? "{}"), ...named }, [agent]));
  const kernelOf = remembered((id) => database.row(KERNEL, id, guid));
  const threads = byId(
    database,
    "SELECT id, tid * 1.0 AS tid FROM rocpd_info_thread WHERE guid = ?",
    guid
  );
  const counters = new EventCounters();
  await counters.read(database, guid, share);
  const correlations = await readRegions(database, guid, share, threads, sink);
  for await (const rows of scanColumns(database, "rocpd_kernel_dispatch", DISPATCH, share)) {
    for (let at = 0; at < rows.id.length; at++) {
      const id = rows.id[at];
      const event = rows.event[at];
      const kernel = kernelOf(rows.kernel[at]);
      const record = {
        line: id,
        session: guid,
        process: guid,
        thread: threads.get(rows.thread[at])?.tid ?? 0,
        correlation: correlations?.get(event) ?? Number.NaN,
        id,
        agent: agents.get(rows.agent[at])?.agent ?? "",
        queue: queueOf(rows.queue[at], rows.stream[at]),
        symbol: kernel?.symbol ?? "",
        grid: rows.grid[at],
        workgroup: rows.workgroup[at],
        start: rows.start[at],
        durationNs: rows.durationNs[at],
        vgprs: kernel?.vgprs,
        agprs: kernel?.agprs,
        sgprs: kernel?.sgprs,
        ldsBytes: rows.lds[at] || 0,
        scratchBytes: rows.scratch[at] || 0
      };
      const fault = record.symbol ? impossibleShape(record) ?? impossibleDuration(record) : "it refers to a kernel that the database lacks";
      if (fault) sink.damaged(`${database.path}, dispatch ${id}`, fault);
      else sink.dispatch(record, counters.of(event));
    }
  }
}
async function readRocpd(database, sink, threads) {
  sink.environment({ profiler: "rocprofv3" });
  for (const copy of database.rows(COPIES)) readHostEvent(database, copy, sink);
  const guids = [...database.rows("SELECT DISTINCT guid || '' AS guid FROM rocpd_info_agent")];
  for (const { guid } of guids) {
    await readProcess(database, guid, { key: "id", guid: guids.length > 1 ? guid : void 0, threads }, sink);
  }
}
export {
  readRocpd
};
