import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { timed } from '../support/github/timed.ts';
import { unzip } from '../support/github/unzip.ts';
import { test } from '../support/github/world.ts';
import { compile, hasClang, TARGETS } from '../support/hip.ts';

function built(...flags: string[]) {
  const library = compile({ form: 'library', targets: TARGETS, flags });
  return {
    inputs: { profile: 'libsolver.so', target: 'gfx950', artifact: 'true' },
    prepare: (workspace: string) => copyFileSync(library, join(workspace, 'libsolver.so')),
  };
}

test.skipIf(!hasClang)(
  'with no GPU: a push records, the same build passes, and new spills block',
  async ({ world, expect }) => {
    expect(await world.job(world.push(), built())).toMatchObject({ code: 0, outputs: { recorded: 'true' } });
    expect(await world.job(world.pushTo(), built())).toMatchObject({
      code: 0,
      verdict: 'pass',
      comparison: { warnings: [] },
    });
    expect(await world.job(world.pushTo(), built('-DWORSE'))).toMatchObject({ code: 1, verdict: 'regression' });

    const comment = world.github.comments.at(-1)?.body;
    expect(comment).toMatch(/stencil.*spilled registers.*spills inside a loop/);
    const id = comment?.match(/Data\]\(.*?artifacts\/(\d+)/)?.[1];
    const download = await fetch(`${world.github.api}/repos/acme/solver/actions/artifacts/${id}/zip`);
    expect(unzip(Buffer.from(await download.arrayBuffer()))['comparison.json']).toMatch(/\\n- +v_mfma/);
  },
);

test.skipIf(!hasClang)(
  'build runs first, so that the binary of an earlier job is not judged',
  async ({ world, expect }) => {
    await world.job(world.push(), built());
    const { inputs, prepare } = built();
    const build = `cp ${compile({ form: 'library', targets: TARGETS, flags: ['-DWORSE'] })} libsolver.so`;
    expect((await world.job(world.pushTo(), { prepare, inputs: { ...inputs, build } })).verdict).toBe('regression');
  },
);

test("the settings file's build is not run for a profile that an input names", async ({ world, expect }) => {
  world.withBaseline();
  world.origin.commit('main', { 'rocprof-gate.yml': 'build: exit 1' });
  expect((await world.job(world.pushTo(), { profile: timed() })).verdict).toBe('pass');
});

test("annotates the lines that got hotter, in the checkout's own files", async ({ world, expect }) => {
  const sampled = (own: number, header: number) => {
    const hotspots = [
      {
        instruction: 's_waitcnt vmcnt(0)',
        source: '/in/container/src/gemm.hip:42',
        samples: own,
        stalls: { WAITCNT: own },
      },
      { instruction: 's_barrier', source: '/opt/rocm/include/hip/device_functions.h:7', samples: header },
    ];
    return { gemm: { total: own + header, hotspots } };
  };
  world.withBaseline({ ...timed(), samples: sampled(5000, 5000) });
  const run = world.pushTo(world.openPull(), { 'src/gemm.hip': '' });
  const { log } = await world.job(run, { profile: { ...timed({ gemm: 1500 }), samples: sampled(9000, 6000) } });
  expect(log.match(/^::notice .*file=.*/gm)).toEqual([
    expect.stringMatching(
      /file=src\/gemm.hip,line=42::gemm got hotter in s_waitcnt vmcnt\(0\), 50.*60.*waiting for memory/,
    ),
  ]);
  expect(world.github.comments[0]?.body).toMatch(/gemm.hip:42.*device_functions.h:7/);
});
