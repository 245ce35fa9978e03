// One process's rocpd database. What the real schema offers as views are plain tables here.
import { rmSync } from 'node:fs';
import { AGENTS, GPU_NODE } from './agents.ts';
import { release } from './machine.ts';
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
  const registers = ({ registers: { vgprs, agprs, sgprs } }: Dispatch, vgprColumn = 'vgpr_count') => ({
    [vgprColumn]: vgprs,
    accum_vgpr_count: agprs,
    sgpr_count: sgprs,
  });
  const dispatchColumns = (dispatch: Dispatch) => ({
    ...origin,
    ...span(dispatch),
    dispatch_id: dispatch.id,
    kernel_id: dispatch.kernelId,
    agent_abs_index: GPU_NODE,
    queue_id: 1,
    scratch_size: dispatch.kernel.scratchBytes ?? 0,
  });
  const region = (category: string, call: Call, name = call.name) => ({
    ...origin,
    ...span(call),
    category,
    name,
    extdata: JSON.stringify(name === call.name ? {} : { message: call.name }),
  });
  const rangeNames = new Map(markers.map(({ correlation, name }) => [correlation, name]));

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
      ...registers(each, 'arch_vgpr_count'),
    })),
    kernels: dispatches.map((each) => ({
      ...dispatchColumns(each),
      id: each.id,
      name: each.kernel.name,
      region: rangeNames.get(each.correlation) ?? '',
      stream_id: 0,
      ...sizes('grid', each.kernel.grid),
      ...sizes('workgroup', each.kernel.workgroup),
      lds_size: each.kernel.ldsBytes ?? 0,
      ...(release > 700 && registers(each)),
    })),
    rocpd_pmc_event: dispatches.flatMap(({ id, counters }) => counters.map(([, value]) => ({ event_id: id, value }))),
    counters_collection: dispatches.flatMap((each) =>
      each.counters.map(([counter_name, value]) => ({
        ...dispatchColumns(each),
        kernel_name: each.kernel.name,
        ...sizes('grid_size', each.kernel.grid),
        ...sizes('workgroup_size', each.kernel.workgroup),
        counter_name,
        value,
      })),
    ),
    regions: [
      ...markers.map((call) => region('MARKER_CORE_RANGE_API', call, 'roctxThreadRangeA')),
      ...hip.map((call) => region('HIP_RUNTIME_API_EXT', call)),
      ...hsa.map((call) => region('HSA_CORE_API', call)),
    ],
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
    database.exec(`CREATE TABLE ${table} (${columns.map((column) => `"${column}"`)})`);
    const insert = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?')})`);
    for (const row of rows) {
      const values = Object.values(row).map((value) => (typeof value === 'number' ? BigInt(value) : value));
      insert.run(`simulated-${trace.pid}`, ...values);
    }
  }
  database.exec('COMMIT');
  database.close();
}
