import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_LEG, newRecordPath, recordsAmong, type StoredRecord, safeName } from '../../src/baselines/layout.ts';
import { recordsOfLeg } from '../../src/baselines/legs.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'aA./-_ '), maxLength: 80 }),
);

test("any workload's name makes one harmless folder, and its record is read back", () => {
  const key = { environment: 'mi300x', commit: 'ab'.repeat(20), leg: NO_LEG, run: '7', attempt: '1' };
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

test("once two jobs have recorded one commit, neither gets the other's records, whichever jobs failed since", () => {
  const legs = ['a', 'b', 'c'].map((inputs) => ({ job: '0', inputs }));
  const property = fc.property(fc.array(fc.subarray(legs)), (later) => {
    const records = [...later, legs].flatMap((ran, run) =>
      ran.map((leg) => ({ leg, commit: `c${run}`, run: `${run}` })),
    );
    for (const leg of legs) {
      expect(recordsOfLeg(records as StoredRecord[], leg).own).toEqual(records.filter((record) => record.leg === leg));
    }
  });
  fc.assert(property, SEEDED);
});
