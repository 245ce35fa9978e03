import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Matrix, matrixKey, recordsOfJob } from '../../src/baselines/jobs.ts';
import { newRecordPath, recordsAmong, type StoredRecord, safeName } from '../../src/baselines/layout.ts';
import { NO_JOB } from '../support/github/origin.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'aA./-_ '), maxLength: 80 }),
);

test("any workload's name makes one harmless folder, and its record is read back", () => {
  const key = { environment: 'mi300x', commit: 'ab'.repeat(20), job: NO_JOB, run: '7', attempt: '1' };
  const property = fc.property(anyText, (workload) => {
    expect(safeName(workload)).toMatch(/^\w[\w-]{0,59}(\.[0-9a-f]{8})?$/);
    const path = newRecordPath({ ...key, workload });
    expect(recordsAmong([{ path, blob: '' }])).toMatchObject([{ ...key, workload: safeName(workload) }]);
  });
  fc.assert(property, SEEDED);
});

test('two names never share a folder, even where case is ignored', () => {
  const property = fc.property(anyText, (name) => {
    const variants = [...new Set([name, name.toUpperCase(), name.toLowerCase(), `${name}/`, safeName(name)])];
    expect(new Set(variants.map((each) => safeName(each).toLowerCase())).size).toBe(variants.length);
  });
  fc.assert(property, SEEDED);
});

test("no job of a matrix gets another's records, whichever jobs failed and whatever a value or command became", () => {
  const sizes = ['1', '2', '3'];
  const keyOf = (size: string, image: number, inputs: number) => {
    const matrix: Matrix = [
      ['/size', size],
      ['/image', `rocm-${image}`],
    ];
    return { matrix: matrixKey('perf', matrix), inputs: `i${inputs}` };
  };
  const version = fc.nat(2);
  const property = fc.property(fc.array(fc.tuple(fc.subarray(sizes), version, version)), version, (later, inputs) => {
    const records = [...later, [sizes, 0, 0] as const].flatMap(([ran, image, command], run) =>
      ran.map((size) => ({ size, job: keyOf(size, image, command), commit: `c${run}`, run: `r${run}` })),
    ) as (StoredRecord & { size: string })[];
    for (const size of sizes) {
      for (const image of [0, 9]) {
        const own = recordsOfJob(records, keyOf(size, image, inputs), sizes.length).own as typeof records;
        expect(new Set(own.map((record) => record.size))).toEqual(new Set([size]));
      }
    }
  });
  fc.assert(property, SEEDED);
});

test('steps that share a name and differ in their command keep apart, whichever failed since', () => {
  const jobs = ['a', 'b', 'c'].map((inputs) => ({ matrix: '0', inputs }));
  const property = fc.property(fc.array(fc.subarray(jobs)), (later) => {
    const records = [...later, jobs].flatMap((ran, run) =>
      ran.map((job) => ({ job, commit: `c${run}`, run: `r${run}` })),
    );
    for (const job of jobs) {
      expect(recordsOfJob(records as StoredRecord[], job).own).toEqual(records.filter((record) => record.job === job));
    }
  });
  fc.assert(property, SEEDED);
});
