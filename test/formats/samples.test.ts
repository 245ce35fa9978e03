import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sumBy } from '../../src/collections.ts';
import { cli } from '../support/cli.ts';
import { kernelTrace } from '../support/kernel-trace.ts';
import { scratch } from '../support/scratch.ts';
import { corpus, hasCorpus } from '../support/shared.ts';
import { show } from '../support/show.ts';

const HEADER = '"Sample_Timestamp","Exec_Mask","Dispatch_Id","Instruction","Instruction_Comment","Correlation_Id"\n';

const hotspotsIn = async (...paths: string[]) =>
  Object.fromEntries((await show(...paths)).kernels.map(({ name, hotspots }) => [name, hotspots]));

test('samples join the trace of their own process, and those of no dispatch are counted', async () => {
  const folder = scratch({
    '1_kernel_trace.csv': kernelTrace(['a', 'b']),
    '1_pc_sampling_host_trap.csv': `${HEADER}1,1,2,"v_add_f32 v0, v1, v2","k.hip:3",2\n1,1,9,"s_nop 0","",9\n`,
    '2_kernel_trace.csv': kernelTrace(['b', 'a']),
    '2_pc_sampling_host_trap.csv': `${HEADER}1,1,1,"v_add_f32 v0, v1, v2","k.hip:3",1\n1,1,2,"","Unrecognized code object id, physical address of PC:7",2\n`,
  });
  expect(await hotspotsIn(folder)).toEqual({
    a: [{ instruction: 'unknown', samples: 1 }],
    b: [{ instruction: 'v_add_f32 v0, v1, v2', source: 'k.hip:3', samples: 2 }],
  });
  expect((await show(folder)).warnings).toEqual([expect.stringContaining('1 PC samples')]);
});

test('samples without a trace ask for one', async () => {
  const folder = scratch({ '1_pc_sampling_host_trap.csv': `${HEADER}1,1,1,"s_endpgm","",1\n` });
  for (const path of [folder, `${folder}/1_pc_sampling_host_trap.csv`]) {
    expect(await cli(['show', path])).toMatchObject({ code: 2, stderr: expect.stringContaining('--kernel-trace') });
  }
});

describe.skipIf(!hasCorpus)("AMD's recordings", () => {
  const recorded = (path: string) => corpus('..', 'pc-sampling', path);

  test.each(['', 'ps_file_results.json', 'ps_file_kernel_trace.csv'])(
    'mi300x/%s gives vecCopy its one sample',
    async (file) => {
      expect(Object.entries(await hotspotsIn(recorded(`mi300x/${file}`)))).toEqual([
        [
          expect.stringContaining('vecCopy'),
          [{ instruction: 's_waitcnt vmcnt(0)', samples: 1, stalls: { WAITCNT: 1 } }],
        ],
      ]);
    },
  );

  test('a stall reason counts only where the instruction did not issue', async () => {
    const folder = scratch({
      'x_kernel_trace.csv': kernelTrace(Array(3000).fill('all')),
      'x_pc_sampling_stochastic.csv': readFileSync(recorded('manual/pc_sampling_stochastic_debug.csv')),
    });
    const { all = [] } = await hotspotsIn(folder);
    const stalled = (reason: string) => sumBy(all, ({ stalls }) => stalls?.[reason] ?? 0);
    expect([sumBy(all, ({ samples }) => samples), stalled('WAITCNT'), stalled('OTHER_WAIT')]).toEqual([97, 71, 0]);
    expect(all[0]?.source).toMatch(/vector-ops\.cpp:82$/);
  });

  test('host-trap samples have lines and no stall reasons', async () => {
    const samples = readFileSync(corpus('v3-docs-2025/pc_sampling_host_trap_debug.csv'));
    const { all } = await hotspotsIn(
      scratch({ 'x_kernel_trace.csv': kernelTrace(['all']), 'x_pc_sampling_host_trap.csv': samples }),
    );
    expect(all).toContainEqual({
      instruction: 's_waitcnt vmcnt(0)',
      source: expect.stringMatching(/Transpose.cpp:44$/),
      samples: expect.any(Number),
    });
  });
});
