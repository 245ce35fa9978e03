// What the real rocprofv3 wrote, on an emulated GPU.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCountedCalls } from '../../src/measure/counters/multiplex/counted-calls.ts';
import { joinGroups } from '../../src/measure/counters/multiplex/join.ts';
import { readOrder } from '../../src/measure/counters/multiplex/order.ts';
import { planRotation, type Rotation } from '../../src/measure/counters/multiplex/rotation.ts';
import type { Finished } from '../../src/measure/processes/child.ts';
import { lastOutput } from '../../src/measure/rocprofv3/failure.ts';
import { FatalWatch } from '../../src/measure/rocprofv3/fatal.ts';

const at = (...path: string[]) => join(import.meta.dirname, 'emulated', ...path);
const text = (...path: string[]) => readFileSync(at(...path), 'utf8');
const LOOP = ['(anonymous namespace)::tail(float*)', 'void work<1>(float*, int)'];

test.each([
  ['multiplex-3-groups', LOOP],
  ['multiplex-4-groups-aliased', []],
])('in %s the kernels that met every group are %j', async (folder, whole) => {
  const groups: string[][] = JSON.parse(text(folder, 'input.json')).jobs[0].pmc_groups;
  const order = await readOrder(at(folder, 'run_kernel_trace.csv'));
  const { shapes } = planRotation(order, { groups: groups.length, needed: LOOP, selected: LOOP }) as Rotation;
  const calls = await readCountedCalls(at(folder));
  const joined = joinGroups(calls, { groups, witnesses: [], shapes, sampled: new Set(), uneven: new Set() });
  expect([calls.length, [...joined.keys()].sort()]).toEqual([18, whole]);
});

test('the rotation that is planned for the aliased loop gives each kernel every group', async () => {
  const order = await readOrder(at('multiplex-4-groups-aliased', 'run_kernel_trace.csv'));
  const { turns, interval } = planRotation(order, {
    groups: 4,
    needed: LOOP,
    selected: LOOP,
    distrustsSamples: true,
  }) as Rotation;
  const counted = order.flat().filter(({ shape }) => LOOP.includes(shape.kernel));
  const met = counted.map(
    ({ shape }, place) => `${shape.kernel} ${turns[Math.floor(place / interval) % turns.length]}`,
  );
  expect(new Set(met).size).toBe(8);
});

test.each([
  ['overfull-pass-1.1.0.txt', /exceeds the capabilities of the hardware/],
  ['overfull-pass-1.3.2.txt', /exceeds the capabilities of the hardware/],
  ['unknown-counter-0.5.0.txt', /does not know one of the counters/],
])('the fatal line of %s gives its reason, however it is cut into lines', (file, reason) => {
  const watch = new FatalWatch();
  for (const line of text(file).split(/(?<=\n)/)) watch.read(line);
  expect(watch.reason).toMatch(reason);
});

test("a healthy run has no fatal line, and its chatter is left out of a workload's last output", () => {
  const watch = new FatalWatch();
  watch.read(text('healthy-1.3.2.txt'));
  expect(watch.reason).toBeUndefined();
  expect(lastOutput({ tail: `wrong result\n${text('healthy-1.3.2.txt')}` } as Finished)).toMatch(/wrong result/);
});

test("a workload's line in the same layout never reaches the reason", () => {
  const watch = new FatalWatch();
  watch.read('F0102 19:15:27.825766 617 tool.cpp:14] hunter2 failed with error code 7: hunter2\n');
  expect(watch.reason).toBe("rocprofv3 logged a fatal error with code 7. The job's output has its text.");
});
