// One process's rocpd database. It has the tables of dispatches, counters and calls; the view of copies is a plain table here.
import { rmSync } from 'node:fs';
import { AGENTS, GPU_NODE } from './agents.ts';
import type { Call, Dispatch, Span, Trace } from './trace.ts';

type Row = Record<string, string | number | bigint>;

const span = ({ start, end, correlation }: Span) => ({ start, end, duration: end - start, stack_id: correlation });
const sizes = (name: string, x: number) => ({ [`${name}_x`]: x, [`${name}_y`]: 1, [`${name}_z`]: 1 });

function agentRow(agent: (typeof AGENTS)[number]): Row {
  const fields = Object.fromEntries(Object.entries(agent).map(([key, value]) => [key.toLowerCase(), value]));
  const { node_id: id = 0, agent_type: type = '', name = '', product_name = '', device_id: uuid = 0 } = fields;
  const indices = { absolute_index: id, logical_index: id, type_index: type === 'GPU' ? 0 : id };
  return { id, type, ...indices, uuid, name, product_name, extdata: JSON.stringify(fields) };
}

function tablesOf({ pid, dispatches, markers, hip, hsa, copies }: Trace): Record<string, Row[]> {
  const origin = { pid, tid: pid };
  const counters = [...new Set(dispatches.flatMap((each) => each.counters.map(([name]) => name)))];
  const region = (category: string, call: Call, name = call.name) => ({ call, category, name });
  const regions = [
    ...markers.map((call) => region('MARKER_CORE_RANGE_API', call, 'roctxThreadRangeA')),
    ...hip.map((call) => region('HIP_RUNTIME_API_EXT', call)),
    ...hsa.map((call) => region('HSA_CORE_API', call)),
  ];
  const strings = [...new Set(['KERNEL_DISPATCH', ...regions.flatMap(({ category, name }) => [category, name])])];
  const firstRegionEvent = dispatches.reduce((last, { id }) => Math.max(last, id), 0) + 1;

  return {
    rocpd_metadata: [
      { tag: 'schema_version', value: '3' },
      // The real file embeds the process's environment too, in another table.
      { tag: 'environment', value: JSON.stringify(process.env) },
    ],
    rocpd_info_agent: AGENTS.map(agentRow),
    rocpd_info_kernel_symbol: [...new Map(dispatches.map((each) => [each.kernelId, each])).values()].map((each) => ({
      id: each.kernelId,
      kernel_name: `${each.kernel.name}.kd`,
      display_name: each.kernel.name,
      arch_vgpr_count: each.registers.vgprs,
      accum_vgpr_count: each.registers.agprs,
      sgpr_count: each.registers.sgprs,
    })),
    rocpd_info_thread: [{ id: pid, ...origin }],
    rocpd_info_pmc: counters.map((name, id) => ({ id, name })),
    rocpd_string: strings.map((string, id) => ({ id, string })),
    rocpd_event: [
      ...dispatches.map(({ id, correlation }) => ({ id, category_id: 0, stack_id: correlation, extdata: '{}' })),
      ...regions.map(({ call, category, name }, at) => ({
        id: firstRegionEvent + at,
        category_id: strings.indexOf(category),
        stack_id: call.correlation,
        extdata: JSON.stringify(name === call.name ? {} : { message: call.name }),
      })),
    ],
    rocpd_kernel_dispatch: dispatches.map(({ id, kernelId, kernel, start, end }) => ({
      id,
      ...origin,
      agent_id: GPU_NODE,
      kernel_id: kernelId,
      dispatch_id: id,
      queue_id: 1,
      stream_id: 0,
      start,
      end,
      private_segment_size: kernel.scratchBytes ?? 0,
      group_segment_size: kernel.ldsBytes ?? 0,
      ...sizes('workgroup_size', kernel.workgroup),
      ...sizes('grid_size', kernel.grid),
      event_id: id,
    })),
    rocpd_pmc_event: dispatches
      .flatMap((each) =>
        each.counters.map(([name, value]) => ({ event_id: each.id, pmc_id: counters.indexOf(name), value })),
      )
      .map((row, id) => ({ id, ...row })),
    rocpd_region: regions.map(({ call: { start, end }, name }, id) => ({
      id,
      ...origin,
      start,
      end,
      name_id: strings.indexOf(name),
      event_id: firstRegionEvent + id,
    })),
    memory_copies: copies.map((copy) => ({ ...origin, ...span(copy), name: copy.name, size: copy.bytes })),
  };
}

/** A trace with one of everything, from which a table without rows still gets its columns. */
function sampleTrace(): Trace {
  const call = { name: '', correlation: 0, start: 0n, end: 0n, bytes: 0 };
  const kernel = { name: '', grid: 0, workgroup: 0, vgprs: 0, loads: 0, stores: 0 };
  const registers = { vgprs: 0, agprs: 0, sgprs: 0 };
  const dispatch: Dispatch = { ...call, id: 0, kernelId: 0, kernel, registers, counters: [['', 0]] };
  return { pid: 0, dispatches: [dispatch], markers: [call], hip: [], hsa: [], copies: [call] };
}

export function writeRocpd(prefix: string, trace: Trace): void {
  const sqlite = process.getBuiltinModule('node:sqlite');
  if (!sqlite) throw new Error('The simulator needs Node 22.13 or later to write rocpd.');
  const path = `${prefix}_results.db`;
  rmSync(path, { force: true });

  const database = new sqlite.DatabaseSync(path);
  const samples = tablesOf(sampleTrace());
  database.exec('BEGIN');
  for (const [table, rows] of Object.entries(tablesOf(trace))) {
    const columns = ['guid', ...Object.keys(samples[table]?.[0] ?? {})];
    database.exec(
      `CREATE TABLE ${table} (${columns.map((column) => `"${column}"${column === 'id' ? ' INTEGER PRIMARY KEY' : ''}`)})`,
    );
    const insert = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?')})`);
    for (const row of rows) {
      const values = Object.values(row).map((value) => (typeof value === 'number' ? BigInt(value) : value));
      insert.run(`simulated-${trace.pid}`, ...values);
    }
  }
  database.exec('COMMIT');
  database.close();
}
