import { Command } from 'commander';
import type { Terminal } from '../terminal.ts';

async function demo(terminal: Terminal, { reportDir }: { reportDir?: string }) {
  const [{ runDemo }, { withJob }] = await Promise.all([import('../../gate/demo.ts'), import('../../system/job.ts')]);
  await withJob(terminal.progress, (job) => runDemo(job, terminal.writeLine, reportDir));
}

export const demoCommand = (terminal: Terminal) =>
  new Command('demo')
    .summary('see the whole gate work on a simulated GPU')
    .description(
      'In a temporary git repository, records a baseline, passes a harmless change, clears another on a slow card ' +
        'by building its base, and blocks a bad one. It needs only git. Every number is simulated.',
    )
    .option('--report-dir <dir>', "Keep the blocked change's HTML report and its other files here.")
    .addHelpText(
      'after',
      `
Examples:
  rocprof-gate demo
  rocprof-gate demo --report-dir demo    # then open demo/report.html`,
    )
    .action(demo.bind(undefined, terminal));
