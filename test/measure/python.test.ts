// The hooks in real Python and pytest. pytorch/check.py runs them in real PyTorch, which needs a GPU.
import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { BENCH } from '../support/simulator.ts';
import { has, ONE_RUN, RELEASES, runner } from './support.ts';

/** A ROCTx that speaks to the simulator. */
const ROCTX = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int emit(const char* format, const char* text) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%d.jsonl", getenv("SIMULATOR_EVENTS"), getpid());
  FILE* file = fopen(path, "a");
  fprintf(file, format, text);
  return fclose(file);
}
int roctxRangePushA(const char* text) { return emit("{\"push\":\"%s\"}\n", text); }
int roctxRangePop(void) { return emit("{\"pop\":true}\n%s", ""); }`;

const SUITE = String.raw`import ctypes, json, pytest, sitecustomize
@pytest.mark.parametrize("name", ["add", "scale"])
def test_kernel(name):
    assert sitecustomize.OWNER == "the user"
    kernel = dict(name=name, grid=4096, workgroup=256, vgprs=8, loads=1, stores=1)
    ctypes.CDLL(None).emit(b"%s\n", json.dumps({"launch": kernel}).encode())`;

const hasTools = has('cc') && spawnSync('python3', ['-c', 'import pytest']).status === 0;

describe.concurrent('Python', () => {
  test.runIf(hasTools).for(RELEASES)(
    "on ROCm %s each test is a range, and the user's sitecustomize runs",
    async (rocm) => {
      const files = { 'roctx.c': ROCTX, 'checkout/test_ops.py': SUITE, 'site/sitecustomize.py': 'OWNER = "the user"' };
      const machine = runner({ rocm }, files);
      execFileSync('cc', ['-shared', '-fPIC', '-o', 'roctx.so', 'roctx.c'], { cwd: machine.at() });
      const { summary } = await machine.measure(
        [...ONE_RUN, '--pytest-ranges', '--run', `LD_PRELOAD=${machine.at('roctx.so')} python3 -m pytest -W error`],
        { PYTHONPATH: machine.at('site'), PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' },
      );
      expect(summary.operators?.map(({ name }) => name).sort()).toEqual([
        'test_ops.py::test_kernel[add]',
        'test_ops.py::test_kernel[scale]',
      ]);
    },
  );

  test("a program's own ROCTx ranges are its operators", async () => {
    const { kernel, profile } = await runner().measure([...ONE_RUN, '--operators', '--', BENCH]);
    expect([kernel('gemm')?.operators?.[0]?.name, profile.warnings]).toEqual(['step/project', []]);
  });

  test('ranges that were asked for and did not come are reported', async () => {
    const kernel = { name: 'copy', grid: 4096, workgroup: 256, vgprs: 8, loads: 1, stores: 1 };
    const run = `echo '${JSON.stringify({ launch: kernel })}' >"$SIMULATOR_EVENTS/$$.jsonl"`;
    const { profile } = await runner().measure([...ONE_RUN, '--operators', '--run', run]);
    expect(profile.warnings).toEqual([expect.stringContaining('No kernel ran inside a range')]);
  });
});
