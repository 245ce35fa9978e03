// Writes made-up dispatches in the formats that the profilers write. It streams, so benchmarks can make gigabytes.
import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { entry } from '../../src/collections.ts';
import type { Launched } from './profiles.ts';

export type Dispatches = () => Iterable<Launched>;

/** Past 2^53, and odd, so that a reader that uses doubles gets durations wrong. */
export const BOOT_NS = 9_460_596_530_662_001n;

export function* timed(dispatches: Iterable<Launched>, firstNs = BOOT_NS) {
  let [id, start] = [0, firstNs];
  for (const { grid = 1024, workgroup = 256, counters = {}, ...dispatch } of dispatches) {
    const end = start + BigInt(Math.round(dispatch.ns));
    yield { ...dispatch, grid, workgroup, counters, id: ++id, start, end };
    start = end + 2000n;
  }
}

export function writePieces(path: string, pieces: Iterable<string>): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'w');
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 1 << 20) continue;
    writeSync(file, pending);
    pending = '';
  }
  writeSync(file, pending);
  closeSync(file);
}

const header = (names: string) => `${names.split(' ').map((name) => `"${name}"`)}\n`;

export const AGENTS_CSV = `${header('Node_Id Logical_Node_Id Agent_Type Num_Xcc Cu_Count Device_Id Max_Engine_Clk_Fcompute Name Product_Name')}0,0,"CPU",1,64,0,0,"EPYC","EPYC"\n6,1,"GPU",8,304,29857,2100,"gfx942","Made-up MI300X"\n`;

export function* traceCsv(dispatches: Iterable<Launched>, firstNs?: bigint) {
  yield header(
    'Kind Agent_Id Queue_Id Stream_Id Thread_Id Dispatch_Id Kernel_Id Kernel_Name Correlation_Id Start_Timestamp End_Timestamp ' +
      'LDS_Block_Size Scratch_Size VGPR_Count Accum_VGPR_Count SGPR_Count Workgroup_Size_X Workgroup_Size_Y Workgroup_Size_Z Grid_Size_X Grid_Size_Y Grid_Size_Z',
  );
  for (const { id, name, start, end, workgroup, grid, vgprs = 32 } of timed(dispatches, firstNs)) {
    yield `"KERNEL_DISPATCH","Agent 1",1,0,7,${id},1,"${name}",${id},${start},${end},0,0,${vgprs},0,32,${workgroup},1,1,${grid},1,1\n`;
  }
}

export function* countersCsv(dispatches: Iterable<Launched>, { pid = 7, firstNs = 2n * BOOT_NS } = {}) {
  yield header(
    'Correlation_Id Dispatch_Id Agent_Id Queue_Id Process_Id Thread_Id Grid_Size Kernel_Id Kernel_Name Workgroup_Size LDS_Block_Size ' +
      'Scratch_Size VGPR_Count Accum_VGPR_Count SGPR_Count Counter_Name Counter_Value Start_Timestamp End_Timestamp',
  );
  for (const { id, name, start, end, workgroup, grid, counters, vgprs = 32 } of timed(dispatches, firstNs)) {
    for (const [counter, value] of Object.entries(counters)) {
      yield `${id},${id},"Agent 1",1,${pid},7,${grid},1,"${name}",${workgroup},0,0,${vgprs},0,32,"${counter}",${value.toFixed(6)},${start},${end}\n`;
    }
  }
}

/** Each dispatch's range has its correlation id, as from ROCm 7. */
export function* markersCsv(dispatches: Iterable<Launched>) {
  yield header('Domain Function Process_Id Thread_Id Correlation_Id Start_Timestamp End_Timestamp');
  for (const { id, range, start } of timed(dispatches)) {
    if (range) yield `"MARKER_CORE_RANGE_API","${range}",7,7,${id},${start - 900n},${start - 100n}\n`;
  }
}

const GPU = {
  name: 'gfx942',
  product_name: 'Made-up MI300X',
  device_id: 29857,
  cu_count: 304,
  num_xcc: 8,
  max_engine_clk_fcompute: 2100,
};

/** The ids of the kernels and counters, from 1. */
function idsOf(dispatches: Iterable<Launched>) {
  const [kernels, counters] = [new Map<string, number>(), new Map<string, number>()];
  for (const { name, counters: values = {} } of dispatches) {
    if (!kernels.has(name)) kernels.set(name, kernels.size + 1);
    for (const counter in values) if (!counters.has(counter)) counters.set(counter, counters.size + 1);
  }
  return { kernels, counters };
}

/** Each counter is split over two instances. It has one HIP call and one copy. */
export function* resultsJson(dispatches: Dispatches) {
  const { kernels, counters } = idsOf(dispatches());
  const ranges = [...timed(dispatches())].flatMap(({ id, range }) => (range ? { key: id, value: range } : []));
  const tables = {
    agents: [{ id: { handle: 11 }, type: 2, ...GPU }],
    counters: [...counters].map(([name, handle]) => ({ id: { handle }, name })),
    strings: {
      buffer_records: [
        { kind: 'MARKER_CORE_RANGE_API', operations: ['roctxThreadRangeA'] },
        { kind: 'HIP_RUNTIME_API', operations: ['hipMalloc', 'hipExtHostAlloc'] },
        { kind: 'MEMORY_COPY', operations: ['MEMORY_COPY_HOST_TO_DEVICE'] },
      ],
      marker_api: ranges,
    },
    kernel_symbols: [...kernels].map(([name, id]) => ({
      kernel_id: id,
      formatted_kernel_name: name,
      arch_vgpr_count: 32,
      accum_vgpr_count: 0,
      sgpr_count: 32,
    })),
  };
  type Timed = ReturnType<typeof timed> extends Iterable<infer Item> ? Item : never;
  const times = (id: number, start: bigint, end: bigint) =>
    `"thread_id":7,"correlation_id":{"internal":${id}},"start_timestamp":${start},"end_timestamp":${end}`;
  const dispatch = ({ id, name, start, end, grid, workgroup }: Timed) =>
    `{${times(id, start, end)},"dispatch_info":{"agent_id":{"handle":11},"kernel_id":${kernels.get(name)},"dispatch_id":${id},` +
    `"private_segment_size":0,"group_segment_size":0,"workgroup_size":{"x":${workgroup},"y":1,"z":1},"grid_size":{"x":${grid},"y":1,"z":1}}}`;
  function* list(itemOf: (each: Timed) => string | false | undefined) {
    let separator = '';
    for (const each of timed(dispatches())) {
      const item = itemOf(each);
      if (!item) continue;
      yield separator + item;
      separator = ',';
    }
  }
  const instances = (values: Record<string, number>) =>
    Object.entries(values).flatMap(([name, value]) =>
      Array(2).fill(`{"counter_id":{"handle":${counters.get(name)}},"value":${value / 2}}`),
    );

  yield `{"rocprofiler-sdk-tool":[${JSON.stringify(tables).slice(0, -1)},"callback_records":{"counter_collection":[`;
  yield* list(
    (each) =>
      counters.size > 0 && `{"thread_id":7,"dispatch_data":${dispatch(each)},"records":[${instances(each.counters)}]}`,
  );
  yield ']},"buffer_records":{"kernel_dispatch":[';
  yield* list(dispatch);
  yield `],"hip_api":[{"kind":1,"operation":1,${times(1e9, 10n, 30n)}}],"memory_copy":[{"kind":2,"operation":0,"bytes":4096,${times(1e9, 40n, 90n)}}],"marker_api":[`;
  yield* list(({ id, range, start }) => range && `{"kind":0,"operation":0,${times(id, start - 900n, start - 100n)}}`);
  yield ']}}]}';
}

const GUID = "'00003fdc-92cb-72cb-9169-c7e541b1fcdf'";

/** The tables that we read have AMD's names and columns, and rows about as long. The view of copies is a plain table. */
const ROCPD_SCHEMA = `
  CREATE TABLE rocpd_string (id INTEGER PRIMARY KEY, guid, string);
  CREATE TABLE rocpd_info_agent (id INTEGER PRIMARY KEY, guid, absolute_index, type, name, product_name, extdata);
  CREATE TABLE rocpd_info_thread (id INTEGER PRIMARY KEY, guid, tid);
  CREATE TABLE rocpd_info_kernel_symbol (id INTEGER PRIMARY KEY, guid, display_name, arch_vgpr_count, accum_vgpr_count, sgpr_count);
  CREATE TABLE rocpd_info_pmc (id INTEGER PRIMARY KEY, guid, name);
  CREATE TABLE rocpd_event (id INTEGER PRIMARY KEY, guid, category_id INTEGER, stack_id INTEGER, extdata);
  CREATE TABLE rocpd_kernel_dispatch (id INTEGER PRIMARY KEY, guid, event_id INTEGER, dispatch_id INTEGER, kernel_id INTEGER,
    start INTEGER, end INTEGER, grid_size_x INTEGER, workgroup_size_x INTEGER, grid_size_y, grid_size_z, workgroup_size_y,
    workgroup_size_z, tid, agent_id, queue_id, stream_id, group_segment_size, private_segment_size);
  CREATE TABLE rocpd_pmc_event (id INTEGER PRIMARY KEY, guid, event_id INTEGER, pmc_id INTEGER, value REAL, extdata);
  CREATE TABLE rocpd_region (id INTEGER PRIMARY KEY, guid, tid, start, end, name_id, event_id);
  CREATE TABLE memory_copies (guid, name, tid, start, end, stack_id, size);
  INSERT INTO rocpd_string VALUES (1, ${GUID}, 'HIP_RUNTIME_API_EXT'), (2, ${GUID}, 'hipExtHostAlloc'),
    (3, ${GUID}, 'MARKER_CORE_RANGE_API'), (4, ${GUID}, 'roctxThreadRangeA'), (5, ${GUID}, 'KERNEL_DISPATCH');
  INSERT INTO rocpd_info_thread VALUES (1, ${GUID}, 7);
  INSERT INTO rocpd_event VALUES (1, ${GUID}, 1, 1e9, '{}');
  INSERT INTO rocpd_region VALUES (1, ${GUID}, 1, 10, 30, 2, 1);
  INSERT INTO memory_copies VALUES (${GUID}, 'MEMORY_COPY_HOST_TO_DEVICE', 7, 40, 90, 1e9, 4096);`;

/** The same content as resultsJson. */
export function writeRocpd(path: string, dispatches: Dispatches): void {
  mkdirSync(dirname(path), { recursive: true });
  const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path);
  database.exec(`BEGIN; ${ROCPD_SCHEMA}`);
  const into = (table: string, id: string, rest: string) =>
    database.prepare(`INSERT INTO ${table} VALUES (${id}, ${GUID}, ${rest})`);
  const { kernels, counters } = idsOf(dispatches());
  into('rocpd_info_agent', '6', "6, 'GPU', ?, ?, ?").run(GPU.name, GPU.product_name, JSON.stringify(GPU));
  for (const [name, id] of kernels) into('rocpd_info_kernel_symbol', '?', '?, 32, 0, 32').run(id, name);
  for (const [name, id] of counters) into('rocpd_info_pmc', '?', '?').run(id, name);
  const dispatch = into('rocpd_kernel_dispatch', 'NULL', '?, ?, ?, ?, ?, ?, ?, 1, 1, 1, 1, 1, 6, 1, 0, 0, 0');
  const event = into('rocpd_event', 'NULL', '?, ?, ?');
  const count = into('rocpd_pmc_event', 'NULL', "?, ?, ?, '{}'");
  const region = into('rocpd_region', 'NULL', '1, ?, ?, 4, ?');
  for (const { id, name, start, end, grid, workgroup, range, counters: values } of timed(dispatches())) {
    const launch = event.run(5, id, '{}').lastInsertRowid;
    dispatch.run(launch, id, kernels.get(name), start, end, grid, workgroup);
    for (const [counter, value] of Object.entries(values))
      for (const half of [value / 2, value / 2]) count.run(launch, counters.get(counter), half);
    if (range)
      region.run(start - 900n, start - 100n, event.run(3, id, JSON.stringify({ message: range })).lastInsertRowid);
  }
  database.exec('COMMIT');
  database.close();
}

/** Each dispatch is launched under its range, and followed by a copy. Kernels come first, as they may. */
export function* pytorchTrace(dispatches: Dispatches, rank?: number) {
  const device = { id: 0, name: 'AMD Instinct MI300X', computeMajor: 9, computeMinor: 4, numSms: 304 };
  const head = {
    schemaVersion: 1,
    deviceProperties: [device],
    hip_runtime_version: 60443483,
    distributedInfo: { rank },
  };
  const event = (cat: string, name: string, start: bigint, ns: number, args: object, tid = 7) =>
    `,\n${JSON.stringify({ ph: 'X', cat, name, pid: 7, tid, ts: Number(start) / 1000, dur: ns / 1000, args })}`;
  yield `${JSON.stringify(head).slice(0, -1)},"traceEvents":[{"ph":"M","name":"process_name"}`;
  for (const { id, name, ns, start, end, grid, workgroup, range } of timed(dispatches(), 3_743_411_222_894_405n)) {
    const shape = { grid: [grid / workgroup, 1, 1], block: [workgroup, 1, 1] };
    yield event('kernel', name, start, ns, { device: 0, stream: 0, correlation: id, ...shape }, 0);
    yield event('cuda_runtime', 'hipLaunchKernel', start - 500n, 100, { correlation: id });
    if (!range) continue;
    yield event('user_annotation', `ProfilerStep#${id}`, start - 950n, 900, {});
    yield event('cpu_op', range, start - 900n, 800, {});
    yield event('gpu_memcpy', 'Memcpy HtoD (Host -> Device)', end, 50, { bytes: 4096 }, 0);
  }
  yield ']}';
}

const RPD_SCHEMA = `
  CREATE TABLE rocpd_string (id INTEGER PRIMARY KEY, string UNIQUE);
  CREATE TABLE rocpd_api (id INTEGER PRIMARY KEY, pid, tid, start, end, apiName_id, args_id);
  CREATE TABLE rocpd_op (id INTEGER PRIMARY KEY, gpuId, queueId, start, end, description_id, opType_id);
  CREATE TABLE rocpd_api_ops (id INTEGER PRIMARY KEY, api_id, op_id);
  CREATE TABLE rocpd_kernelapi (api_ptr_id INTEGER PRIMARY KEY, gridX, gridY, gridZ, workgroupX, workgroupY, workgroupZ);
  CREATE TABLE rocpd_copyapi (api_ptr_id INTEGER PRIMARY KEY, size);
  CREATE VIEW api AS SELECT rocpd_api.*, a.string AS apiName, b.string AS args FROM rocpd_api
    JOIN rocpd_string a ON a.id = apiName_id JOIN rocpd_string b ON b.id = args_id;`;

/** rocmProfileData's database, with the content of pytorchTrace. */
export function writeRpd(path: string, dispatches: Dispatches): void {
  const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path);
  database.exec(`BEGIN; ${RPD_SCHEMA}`);
  const into = (table: string, values: string) => {
    const statement = database.prepare(`INSERT INTO ${table} VALUES (${values})`);
    return (...row: (number | bigint | string)[]) => statement.run(...row).lastInsertRowid;
  };
  const [newString, api, op] = [
    into('rocpd_string', 'NULL, ?'),
    into('rocpd_api', 'NULL, 7, 7, ?, ?, ?, ?'),
    into('rocpd_op', 'NULL, 2, 0, ?, ?, ?, ?'),
  ];
  const [link, shape, size] = [
    into('rocpd_api_ops', 'NULL, ?, ?'),
    into('rocpd_kernelapi', '?, ?, 1, 1, ?, 1, 1'),
    into('rocpd_copyapi', '?, 4096'),
  ];
  const strings = new Map<string, number | bigint>();
  const id = (string: string) => entry(strings, string, () => newString(string));
  for (const { name, start, end, grid, workgroup, range } of timed(dispatches())) {
    const launch = api(start - 500n, start - 400n, id('hipLaunchKernel'), id(''));
    link(launch, op(start, end, id(name), id('KernelExecution')));
    shape(launch, grid / workgroup, workgroup);
    if (!range) continue;
    api(start - 900n, start - 100n, id('UserMarker'), id(range));
    const copy = api(start - 300n, start - 200n, id('hipMemcpyAsync'), id(''));
    link(copy, op(end, end + 50n, id(''), id('CopyHostToDevice')));
    size(copy);
  }
  database.exec('COMMIT');
  database.close();
}

export const text = (pieces: Iterable<string>) => [...pieces].join('');
