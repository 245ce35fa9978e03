import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

const TRACE = `Kind,Agent_Id,Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp\nKERNEL_DISPATCH,1,1,blur,1000,2000\n`;
const FILES = {
  'out/1_kernel_trace.csv': TRACE,
  'out/1_agent_info.csv': 'Node_Id,Logical_Node_Id,Agent_Type,Name\n1,1,GPU,gfx942\n',
  'rocprof-gate.yml': 'threshold: 5%\n',
  'bench.sh': 'true\n',
};

test.for([
  ['show out --output out/1_kernel_trace.csv', /is an input/],
  ['show out/1_kernel_trace.csv --output out/1_agent_info.csv', /is an input/],
  ['show out --output link', /is an input/],
  ['show out --output rocprof-gate.yml', /is an input/],
  ['import out --output ./out/../out/1_kernel_trace.csv', /is an input/],
  ['import old.json out --output old.json', /is an input/],
  ['compare --baseline old.json --candidate out --output old.json', /is an input/],
  ['check --profile old.json --output old.json', /is an input/],
  ['measure --output new.json --log bench.sh -- bash bench.sh', /is an input/],
  ['measure --output new.json --log ./new.json -- true', /--output and --log would both write/],
  ['check --output report/profile.json --report-dir report -- true', /would both write/],
  ['show out --output /proc/absent/report', /cannot be written/],
] as const)('%s is refused, and nothing is lost', async ([command, message]) => {
  const cwd = scratch(FILES);
  symlinkSync('out/1_kernel_trace.csv', join(cwd, 'link'));
  await cli(['import', 'out', '--output', 'old.json'], { cwd });
  const contents = () => [...Object.keys(FILES), 'old.json'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  const before = contents();
  expect(await cli(command.split(' '), { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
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
