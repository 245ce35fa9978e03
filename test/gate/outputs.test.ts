import { execFileSync } from 'node:child_process';
import { existsSync, linkSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { CLI, cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

const TRACE = `Kind,Agent_Id,Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp\nKERNEL_DISPATCH,1,1,blur,1000,2000\n`;
const RECORD = `bl/perf/gfx942/ab/${'ab'.repeat(20)}-20260101T000000000Z-0-0-0-0-0a1b2c3d.json`;
const FILES = {
  'out/1_kernel_trace.csv': TRACE,
  'out/1_agent_info.csv': 'Node_Id,Logical_Node_Id,Agent_Type,Name\n1,1,GPU,gfx942\n',
  'rocprof-gate.yml': 'threshold: 5%\n',
  'bench.sh': 'true\n',
  [RECORD]: '{}',
  'my data': '1\n',
  'linked/.keep': '',
  'nested/.keep': '',
  'hard/.keep': '',
};

test.for([
  ['show out --output out/1_kernel_trace.csv', /is an input/],
  ['show out/1_kernel_trace.csv --output out/1_agent_info.csv', /is an input/],
  ['show out --output link', /is an input/],
  ['show linked --output linked/1_kernel_trace.csv', /is an input/],
  ['show linked --output out/1_kernel_trace.csv', /is an input/],
  ['show nested --output nested/host/1_kernel_trace.csv', /is an input/],
  ['show hard --output out/1_kernel_trace.csv', /is an input/],
  ['check --profile nested --output out/1_agent_info.csv', /is an input/],
  ['show out --output rocprof-gate.yml', /is an input/],
  ['import out --output ./out/../out/1_kernel_trace.csv', /is an input/],
  ['import old.json out --output old.json', /is an input/],
  ['compare --baseline old.json --candidate out --output old.json', /is an input/],
  [`history --baseline-dir bl --output ${RECORD}`, /is an input/],
  [`check --baseline-dir bl --log ${RECORD} -- true`, /is an input/],
  ['check --profile old.json --output old.json', /is an input/],
  ['measure --output new.json --log bench.sh -- bash bench.sh', /is an input/],
  ...['setup', 'build', 'before-each', 'launcher', 'rocprofv3', 'baseline-run', 'baseline-rocprofv3'].map(
    (flag) => [`check --${flag} ./bench.sh --log bench.sh -- true`, /is an input/] as const,
  ),
  ['measure --output bench.sh -- solver --input=bench.sh', /is an input/],
  [`measure --output 'my data' --run 'solver <"my data"'`, /is an input/],
  ['measure --output new.json --log ./new.json -- true', /--output and --log would both write/],
  ['check --output report/profile.json --report-dir report -- true', /would both write/],
  ['show out --output /proc/absent/report', /cannot be written/],
] as const)('%s is refused, and nothing is lost', async ([command, message]) => {
  const cwd = scratch(FILES);
  symlinkSync('out/1_kernel_trace.csv', join(cwd, 'link'));
  symlinkSync('../out/1_kernel_trace.csv', join(cwd, 'linked/1_kernel_trace.csv'));
  symlinkSync('../out', join(cwd, 'nested/host'));
  linkSync(join(cwd, 'out/1_kernel_trace.csv'), join(cwd, 'hard/1_kernel_trace.csv'));
  await cli(['import', 'out', '--output', 'old.json'], { cwd });
  const contents = () => [...Object.keys(FILES), 'old.json'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  const before = contents();
  expect(await cli(split(command), { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect([contents(), existsSync(join(cwd, 'new.json'))]).toEqual([before, false]);
});

test('a report is written through a link, and over an earlier report among the inputs', async () => {
  const cwd = scratch(FILES);
  symlinkSync('out/report.csv', join(cwd, 'link'));
  for (const _ of ['dangling', 'existing']) {
    expect((await cli(['show', 'out', '--format', 'csv', '--output', 'link'], { cwd })).code).toBe(0);
  }
  expect(lstatSync(join(cwd, 'link')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(cwd, 'out/report.csv'), 'utf8')).toContain('blur');
});

test.for(['--dispatches', '--format=json', '--format=html', '--format=text'])(
  'show %s writes again over its report among the inputs',
  async (flag) => {
    const cwd = scratch(FILES);
    const show = async () => (await cli(['show', 'out', flag, '--output', 'out/report'], { cwd })).stderr;
    expect([await show(), await show()]).toEqual(['', '']);
  },
);

test('standard output is written where the shell left it, by any name', () => {
  const cwd = scratch({ ...FILES, 'app.txt': 'before\n' });
  symlinkSync('/dev/stdout', join(cwd, 'link'));
  const script = `"$@" /dev/stdout >>app.txt; { "$@" link; echo after; } >new.txt; cat app.txt new.txt; "$@" /dev/fd/1`;
  const words = ['-c', script, 'sh', process.execPath, CLI, 'show', 'out', '--format', 'csv', '--output'];
  expect(execFileSync('sh', words, { cwd, encoding: 'utf8' })).toMatch(/^before\n(.*blur.*)\1after\n\1$/s);
});
