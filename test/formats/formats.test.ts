import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readDispatches } from '../../src/formats/dispatches.ts';
import { readRun } from '../../src/formats/read.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { READ, show } from '../support/show.ts';
import { AGENTS_CSV, markersCsv, resultsJson, text, writeRocpd } from '../support/writers.ts';
import { counting, DISPATCHES, GEMM, HITS, TRACE, totals, WAVES } from './sample.ts';

const RANGED = counting({ SQ_WAVES: 16 }).map((each) => ({
  ...each,
  range: each.name === GEMM ? 'matmul' : undefined,
}));

describe('a pass with ranges, host calls and copies', () => {
  const expected = {
    device: { name: 'MI300X' },
    serialised: true,
    kernels: totals().map((kernel) => ({
      ...kernel,
      counters: { SQ_WAVES: 16 * kernel.calls },
      metrics: { vgprs: 32, occupancy: 32 },
    })),
    operators: [{ name: 'matmul', calls: 100, totalNs: 500_100 }],
    apiCalls: [
      { name: 'MEMORY_COPY_HOST_TO_DEVICE', calls: 1, totalNs: 50, bytes: 4096 },
      { name: 'hipHostMalloc', calls: 1, totalNs: 20 },
    ],
  };

  test('as JSON, plain or gzipped, whatever it is called', async () => {
    const json = text(resultsJson(() => RANGED));
    const folder = scratch({ 'a/results': json, 'b/x.bin': gzipSync(json) });
    expect(await show(join(folder, 'a'))).toMatchObject(expected);
    expect(await show(join(folder, 'b/x.bin'))).toMatchObject(expected);
  });

  test('as JSON that was indented, with its keys sorted', async () => {
    const sorted = (_: string, value: unknown) =>
      value && Object.getPrototypeOf(value) === Object.prototype
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    const exact = JSON.parse(text(resultsJson(() => RANGED)).replace(/\d{16}/g, '"$&"'));
    const json = JSON.stringify(exact, sorted, 1).replace(/"(\d{16})"/g, '$1');
    expect(await show(scratch({ 'results.json': json }))).toMatchObject(expected);
  });

  test.skipIf(!hasSqlite)('as rocpd, plain or gzipped', async () => {
    const path = join(scratch(), '7_results.db');
    writeRocpd(path, () => RANGED);
    expect(await show(path)).toMatchObject(expected);
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
    expect(await show(`${path}.gz`)).toMatchObject(expected);
  });
});

describe('CSV', () => {
  const kernelsOf = async (content: string) => (await show(scratch({ 'results.csv': content }))).kernels;

  test('timestamps past 2^53 stay exact', async () => {
    expect(await kernelsOf(TRACE)).toMatchObject(totals());
  });

  test('ROCm 6.2 has no dispatch ids, and no timestamps beside its counters', async () => {
    const trace =
      '"Kind","Agent_Id","Queue_Id","Kernel_Id","Kernel_Name","Correlation_Id","Start_Timestamp","End_Timestamp","Private_Segment_Size","Group_Segment_Size",' +
      '"Workgroup_Size_X","Workgroup_Size_Y","Workgroup_Size_Z","Grid_Size_X","Grid_Size_Y","Grid_Size_Z"\n' +
      '"KERNEL_DISPATCH",6,1,3,"k.kd",1,1000,1500,8,100,16,16,1,64,64,2\n"KERNEL_DISPATCH",6,1,3,"k.kd",2,2000,2400,8,100,16,16,1,64,64,2\n';
    const counters =
      '"Correlation_Id","Dispatch_Id","Agent_Id","Queue_Id","Process_Id","Thread_Id","Grid_Size","Kernel_Name","Workgroup_Size","LDS_Block_Size",' +
      '"Scratch_Size","VGPR_Count","SGPR_Count","Counter_Name","Counter_Value"\n1,1,6,1,9,9,8192,"k",256,512,8,16,16,"SQ_WAVES",128\n';
    const summary = await show(
      scratch({
        '8_kernel_trace.csv': trace,
        '8_agent_info.csv': AGENTS_CSV,
        'pmc_1/9_counter_collection.csv': counters,
      }),
    );
    expect(summary).toMatchObject({
      device: { name: 'MI300X' },
      kernels: [
        {
          name: 'k',
          calls: 2,
          totalNs: 900,
          counters: { SQ_WAVES: 128 },
          metrics: { scratchBytes: 8, ldsPerWorkgroup: 512 },
          shapes: [{ grid: 8192, workgroup: 256 }],
        },
      ],
    });
    expect((await kernelsOf(counters))[0].totalNs).toBeUndefined();
  });

  test('rocpd convert adds a guid and a duration, and changes the case', async () => {
    const [header, ...rows] = WAVES.trimEnd().split('\n');
    const converted = [
      `"Guid",${header.replace('VGPR_Count', 'Vgpr_Count')},"Duration"`,
      ...rows.map((row) => `"00-aa",${row},5`),
    ].join('\n');
    expect(await kernelsOf(converted)).toEqual(await kernelsOf(WAVES));
  });

  test("rocprof's results.csv has a column for each counter", async () => {
    const results =
      'Index,KernelName,gpu-id,queue-id,queue-index,pid,tid,grd,wgr,lds,scr,arch_vgpr,accum_vgpr,sgpr,wave_size,sig,obj,SQ_WAVES,TCC_HIT[0],TCC_HIT[1],DispatchNs,BeginNs,EndNs,CompleteNs,DurationNs\n' +
      '0,"copy(int, int) [clone .kd]",2,0,0,5,5,1024,256,0,0,8,0,16,64,0x0,0x7f,16,3,4,90,100,350,400,250\n';
    const resaved = results.replace('SQ_WAVES', 'SQ WAVES').replaceAll('\n', ',Remarks\n').replace(',350,', ',3.5E+2,');
    expect(await kernelsOf(resaved)).toEqual(await kernelsOf(results));
    expect(await kernelsOf(results)).toMatchObject([{ name: 'copy(int, int)', calls: 1, totalNs: 250 }]);
    expect((await kernelsOf(results))[0].counters).toEqual({ SQ_WAVES: 16, TCC_HIT_sum: 7 });
  });

  test("Omniperf's folder names its machine in other columns", async () => {
    const folder = scratch({
      'pmc_perf.csv':
        'Index,KernelName,gpu-id,grd,wgr,lds,scr,vgpr,sgpr,SQ_WAVES,BeginNs,EndNs\n0,k.kd,0,1024,256,0,0,8,16,16,100,350\n',
      'sysinfo.csv': 'workload_name,host_rocmver,gpu_soc,numSE,numCU,sclk,name\nw,5.4.0,gfx90a,8,110,1700,mi200\n',
    });
    expect(await show(folder)).toMatchObject({
      device: { name: 'MI250X' },
      environment: { rocm: '5.4.0' },
      kernels: [{ totalNs: 250 }],
    });
  });

  test("rooflineExtractor's counters.csv goes with its trace, rank by rank", async () => {
    const rows = [0, 1].flatMap((rank) =>
      DISPATCHES.map(
        ({ name, grid = 1024 }, at) => `rank_${rank},${at + 1},Agent 1,${grid},"${name}",0,1,32,0,32,256,16.0,`,
      ),
    );
    const counters = `Application,Dispatch_Id,Agent_Id,Grid_Size,Kernel_Name,LDS_Block_Size,Queue_Id,SGPR_Count,Scratch_Size,VGPR_Count,Workgroup_Size,SQ_WAVES,TCC_REQ_sum\n${rows.join('\n')}\n`;
    const merged = TRACE + TRACE.slice(TRACE.indexOf('\n') + 1).replaceAll(',1,0,7,', ',1,0,9,');
    const dump = 'KernelName,Index,Grid_Size,TOTAL_OPS,LIMITER\nscale,1.5,1024,7,HBM_BW\n';
    const { kernels, serialised } = await show(
      scratch({ 'counters.csv': counters, 'trace_kernel_trace.csv': merged, 'counters_EXTRACTED_AGG.csv': dump }),
    );
    expect({ kernels, serialised }).toMatchObject({ kernels: totals(2), serialised: undefined });
    expect(kernels[0].counters).toEqual({ SQ_WAVES: 3200 });
  });

  test.each([
    ['a BOM', (csv: string) => `\uFEFF${csv}`],
    ['CRLF', (csv: string) => csv.replaceAll('\n', '\r\n')],
    ['a header in lower case', (csv: string) => csv.replace(/.*/, (header) => header.toLowerCase())],
    [
      'a header in upper case, unquoted',
      (csv: string) => csv.replace(/.*/, (header) => header.toUpperCase().replaceAll('"', '')),
    ],
    ['no last line end', (csv: string) => csv.trimEnd()],
    ['blank and empty rows', (csv: string) => `\n${csv.replace(/\n(?=.*\n$)/, '\n\n,,,,\n')}\n\n`],
    ['a title above its header', (csv: string) => `sep=,\nNightly run, March,,\n\n${csv}`],
    ['decimal commas', (csv: string) => csv.replace(/,(?! )/g, ';').replaceAll('.000000', ',000000')],
    ['a column of remarks', (csv: string) => csv.replaceAll('\n', ',Remarks\n')],
    ['semicolons', (csv: string) => csv.replace(/,(?! )/g, ';')],
    ['every cell quoted', (csv: string) => csv.replace(/(?<=^|,)([\d.]+)(?=,[^ ]|$)/gm, '"$1"')],
    ['its rows twice over', (csv: string) => csv + csv],
  ])('a file saved with %s reads the same', async (_, resave) => {
    for (const csv of [TRACE, WAVES]) expect(await kernelsOf(resave(csv))).toEqual(await kernelsOf(csv));
  });

  test.each(['operator""_x(int, "a, b")', 'say "hi"', 'ядро<1,2,3,4>', '__proto__'])(
    'the name %s survives',
    async (name) => {
      expect((await kernelsOf(TRACE.replaceAll('"scale"', `"${name}"`)))[1]).toMatchObject({ name, calls: 200 });
      expect((await kernelsOf(TRACE.replaceAll('"scale"', `"${name.replaceAll('"', '""')}"`)))[1]).toMatchObject({
        name,
        calls: 200,
      });
    },
  );
});

describe('ranges', () => {
  const HEADER = '"Domain","Function","Process_Id","Thread_Id","Correlation_Id","Start_Timestamp","End_Timestamp"\n';
  const rows = (domain: string, events: [name: string, thread: number, id: number, start: number, end: number][]) =>
    HEADER +
    events
      .map(([name, thread, id, start, end]) => `"${domain}","${name}",7,${thread},${id},${1e9 + start},${1e9 + end}\n`)
      .join('');

  test('before ROCm 7, a kernel is found through the HIP call that launched it', async () => {
    const markers = rows('MARKER_CORE_API', [
      ['aten::addmm, seq = 4, op_id = 17', 7, 901, 20, 40],
      ['a mark', 7, 902, 25, 25],
      ['Linear.forward', 7, 903, 10, 70],
      ['another thread', 8, 904, 0, 99],
    ]);
    const calls = rows('HIP_RUNTIME_API', [
      ['hipLaunchKernel', 7, 1, 30, 35],
      ['hipLaunchKernel', 7, 2, 50, 55],
      ['hipLaunchKernel', 7, 3, 80, 85],
    ]);
    const { operators } = await show(
      scratch({ '7_kernel_trace.csv': TRACE, '7_marker_api_trace.csv': markers, '7_hip_api_trace.csv': calls }),
    );
    expect(operators).toMatchObject([
      { name: 'Linear.forward/aten::addmm', calls: 1, totalNs: 5001 },
      { name: 'Linear.forward', calls: 1, totalNs: 1001 },
    ]);
  });

  test('marker text may hold quotes, commas and line ends', async () => {
    const name = 'load "a, b"\nthen 2';
    const markers = rows('MARKER_CORE_RANGE_API', [
      [name, 7, 1, 0, 5],
      ['next', 7, 2, 10, 15],
    ]);
    const { operators = [], warnings } = await show(
      scratch({ '7_kernel_trace.csv': TRACE, '7_marker_api_trace.csv': markers }),
    );
    expect([operators.map((each) => each.name), warnings]).toEqual([[name, 'next'], []]);
  });

  test('a region keeps only its kernels, and one that holds none is an error', async () => {
    const folder = scratch({ '7_kernel_trace.csv': TRACE, '7_marker_api_trace.csv': text(markersCsv(RANGED)) });
    expect((await readRun(folder, { ...READ, region: 'mat*' })).launches.map(({ kernel }) => kernel)).toEqual([GEMM]);
    await expect(readRun(folder, { ...READ, region: 'mul' })).rejects.toThrow(
      /no kernel was launched inside the region "mul"/,
    );
  });

  test('a range for each step does not make the profile grow', async () => {
    const steps = Array.from({ length: 3000 }, (_, step) => ({ name: 'k', ns: 1000, range: `step ${step}` }));
    const profile = await readRun(scratch({ 'results.json': text(resultsJson(() => steps)) }), READ);
    expect(profile).toMatchObject({ launches: [{ range: 'step #' }], runs: [{ calls: [3000], warmupCalls: [1] }] });
  });
});

test("roctracer's lines are picked out of a program's own output", async () => {
  const output = [
    'ROCtracer (35):',
    `${'iteration 1: 12:30 done\n'.repeat(60_000)}6503209980083977:6503209980169098 2:0 KernelExecution:7:35`,
    'progress...6503209981680453:6503209984909684 2:0 CopyDeviceToHost:8:35',
    '6503209979703000 35:35 1:0:"solve"',
    '6503209979703096:6503209980073714 35:35 hipLaunchKernel(function_address=0x2, numBlocks={z=1, y=2, x=8}, dimBlocks={z=1, y=4, x=16}, stream=0) kernel=ns::transpose(float*, int) :7',
    '6503209980073800 35:35 2:0:""',
  ].join('\n');
  expect(await show(join(scratch({ 'job.log': output }), 'job.log'))).toMatchObject({
    kernels: [{ name: 'ns::transpose(float*, int)', totalNs: 85_121, shapes: [{ grid: 1024, workgroup: 64 }] }],
    operators: [{ name: 'solve' }],
    apiCalls: [{ name: 'MEMORY_COPY_DEVICE_TO_HOST' }, { name: 'hipLaunchKernel' }],
  });
});

test('each dispatch is exported with the counters of every pass', async () => {
  const folder = scratch({
    '7_kernel_trace.csv': TRACE,
    'pmc_1/7_counter_collection.csv': WAVES,
    'pmc_2/8_counter_collection.csv': HITS,
  });
  const dispatches = [...(await readDispatches([folder], READ)).rows];
  expect(dispatches).toHaveLength(300);
  expect(dispatches[3]).toMatchObject({
    dispatchId: 4,
    name: GEMM,
    durationNs: 5001,
    counters: { SQ_WAVES: 16, TCC_HIT_sum: 3 },
    metrics: { l2HitPercent: 75 },
  });
});

test('measured ceilings replace the table, from beside the run or from the setting', async () => {
  const roofline = 'device,HBMBw,L2Bw,FP32Flops\n0,1000,2000,50\n1,1200,2000,0\n';
  const folder = scratch({
    'run/7_kernel_trace.csv': TRACE,
    'run/7_agent_info.csv': AGENTS_CSV,
    'roofline.csv': roofline,
  });
  const { ceilings } = await readRun(join(folder, 'run'), { ...READ, ceilings: join(folder, 'roofline.csv') });
  expect(ceilings).toEqual({ bandwidth: { hbm: 1100, l2: 2000 }, throughput: { FMA_F32: 50 } });
  await expect(
    readRun(join(folder, 'run'), { ...READ, ceilings: join(folder, 'run/7_agent_info.csv') }),
  ).rejects.toThrow(/no HBMBw column/);
});
