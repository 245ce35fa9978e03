// Whatever is done to a file, each reader gives a result or a message: never a crash, a hang or a figure that is no number.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../src/errors.ts';
import { readJsonLists } from '../../src/formats/parse/json/lists.ts';
import { readRun } from '../../src/formats/read.ts';
import { summarize } from '../../src/metrics/summarize.ts';
import { parseProfile, serializeProfile } from '../../src/profile/file.ts';
import { runOf } from '../support/profiles.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { READ } from '../support/show.ts';
import {
  AGENTS_CSV,
  countersCsv,
  markersCsv,
  pytorchTrace,
  resultsJson,
  text,
  writeRocpd,
  writeRpd,
} from '../support/writers.ts';
import { counting, TRACE } from './sample.ts';

/** FUZZ_RUNS=5000 searches for longer. */
const SEEDED = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 40), endOnFailure: true };

const FEW = counting({ SQ_WAVES: 16, SQ_INSTS_VALU: 100 })
  .slice(0, 12)
  .map((each) => ({ ...each, range: 'step' }));
const fault = (path: string) => () => readFileSync(new URL(`faults/${path}`, import.meta.url));
const written = (write: typeof writeRocpd) => () => {
  const path = join(scratch(), 'whole.db');
  write(path, () => FEW);
  return readFileSync(path);
};
const BESIDE_A_TRACE = { '7_kernel_trace.csv': TRACE };

const FILES: [name: string, content: () => string | Buffer, beside?: Record<string, string>][] = [
  ['7_kernel_trace.csv', () => TRACE],
  ['7_kernel_trace.csv.gz', () => gzipSync(TRACE)],
  ['7_counter_collection.csv', () => text(countersCsv(FEW))],
  ['7_marker_api_trace.csv', () => text(markersCsv(FEW)), BESIDE_A_TRACE],
  [
    '7_pc_sampling_host_trap.csv',
    () =>
      `"Sample_Timestamp","Dispatch_Id","Instruction","Instruction_Comment"\n${'5,1,"s_waitcnt vmcnt(0)","a.hip:3"\n'.repeat(4)}`,
    BESIDE_A_TRACE,
  ],
  ['7_agent_info.csv', () => AGENTS_CSV, BESIDE_A_TRACE],
  ['7.sysinfo.txt', fault('v1-other-gpu/new/results.sysinfo.txt'), BESIDE_A_TRACE],
  ['sysinfo.csv', fault('fp16-ceiling/workload/sysinfo.csv'), BESIDE_A_TRACE],
  ['roofline.csv', () => 'device,HBMBw,L2Bw,FP32Flops\n0,1000,2000,50\n', BESIDE_A_TRACE],
  ['pmc_perf.csv', fault('fp16-ceiling/workload/pmc_perf.csv')],
  ['hcc_ops_trace_a.csv', fault('rocprofv2/with-hip-trace/hcc_ops_trace_a.csv')],
  ['out_kernel_stats.csv', fault('other-formats/v3-stats/out_kernel_stats.csv')],
  ['7_results.json', () => text(resultsJson(() => FEW))],
  ['trace.json', () => text(pytorchTrace(() => FEW, 0))],
  [
    'job.log',
    () =>
      '6503209979703000 35:35 1:0:"solve"\n6503209980073800 35:35 2:0:""\n6503209980083977:6503209980169098 2:0 KernelExecution:7:35\n' +
      '6503209979703096:6503209980073714 35:35 hipLaunchKernel(numBlocks={z=1, y=2, x=8}, dimBlocks={z=1, y=4, x=16}) kernel=k :7\n',
  ],
  ['profile.json', () => serializeProfile(runOf(FEW))],
  ['7_results.db', written(writeRocpd)],
  ['trace.rpd', written(writeRpd)],
  ['results.db', fault('other-formats/v1-hip-trace/results.db')],
];

const scraps = fc.constantFrom('', '"', ',', '\n', '\r', '-', '{', '}', '[', ']', ':', '\\', '\0', '\xff');
const values = fc.constantFrom('0', '-1', '0.5', 'null', '"x"', '[]', '{}', 'true', '1e999', '1e300', '9'.repeat(30));
const edits = fc.array(
  fc.record({ place: fc.nat(), length: fc.nat(40), scrap: scraps, value: fc.option(values, { freq: 2 }) }),
  {
    minLength: 1,
    maxLength: 3,
  },
);
type Edit = (typeof edits extends fc.Arbitrary<infer Edits> ? Edits : never)[number];

/** Either cuts in anywhere, or gives one number or string another value. */
function editText(content: string, { place, length, scrap, value }: Edit): string {
  const tokens = [...content.matchAll(/\d+(\.\d+)?|"[^",]*"/g)];
  const token = tokens[place % tokens.length];
  if (value !== null && token)
    return content.slice(0, token.index) + value + content.slice(token.index + token[0].length);
  const at = place % (content.length + 1);
  return content.slice(0, at) + scrap + content.slice(at + length);
}

/** A database must keep its length, and is mostly empty pages. */
function editDatabase(content: string, { place, length }: Edit): string {
  const used = [...content.matchAll(/[^\0]/g)];
  const { index } = used[place % used.length];
  return content.slice(0, index) + String.fromCharCode((7 * length) % 256) + content.slice(index + 1);
}

for (const [name, contentOf, beside] of FILES) {
  const isDatabase = /\.(db|rpd)$/.test(name);
  test.skipIf(isDatabase && !hasSqlite)(name, async () => {
    const folder = scratch(beside);
    const content = Buffer.from(contentOf()).toString('latin1');
    const survives = async (changes: Edit[]) => {
      writeFileSync(join(folder, name), changes.reduce(isDatabase ? editDatabase : editText, content), 'latin1');
      const outcome = await readRun(beside ? folder : join(folder, name), READ).catch((error: Error) => error);
      if (outcome instanceof Error) {
        if (!(outcome instanceof UserError)) throw outcome;
        return 'refused';
      }
      expect(JSON.stringify(summarize(parseProfile(serializeProfile(outcome), name)))).not.toContain(':null');
      return 'read';
    };
    expect(await survives([])).toBe('read');
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => void (await survives(changes))),
      SEEDED,
    );
  });
}

test('the JSON reader gives what JSON.parse gives, however alike the items are', async () => {
  const path = join(scratch(), 'lists.json');
  const number = fc.oneof(fc.nat(), fc.integer(), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  const decimal = fc.tuple(fc.nat(), fc.nat(9)).map(([digits, places]) => digits / 10 ** places);
  const string = fc.string({ unit: fc.constantFrom('x', 'xxxxxxxx', '"', '"k":12', 'é', '\\', '\0'), maxLength: 30 });
  const alike = fc.record({ a: number, s: string, o: fc.record({ b: fc.tuple(decimal, number, string) }) });
  const lists = fc.array(
    fc.oneof(
      { arbitrary: alike, weight: 4 },
      fc.jsonValue({ maxDepth: 2 }).filter((item) => !/\d{16}/.test(JSON.stringify(item))),
    ),
    { maxLength: 30 },
  );
  await fc.assert(
    fc.asyncProperty(lists, fc.nat(2), async (items, indent) => {
      const json = JSON.stringify({ before: 1, outer: { items }, after: 'z' }, null, indent);
      writeFileSync(path, json);
      const read: unknown[] = [];
      const outline = await readJsonLists(path, 'rocprofv3', (list) =>
        list === 'outer.items' ? (item) => read.push(JSON.stringify(item)) : undefined,
      );
      expect([outline, read]).toEqual([
        { before: 1, outer: { items: [] }, after: 'z' },
        items.map((item) => JSON.stringify(item)),
      ]);
    }),
    SEEDED,
  );
});
