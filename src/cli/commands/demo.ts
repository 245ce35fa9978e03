import { Command } from 'commander';
import { progress } from '../progress.ts';

async function demo({ reportDir }: { reportDir?: string }) {
  const [{ runDemo }, { withJob }] = await Promise.all([import('../../gate/demo.ts'), import('../../system/job.ts')]);
  await withJob(progress, (job) => runDemo(job, (line) => process.stdout.write(`${line}\n`), reportDir));
}

export const demoCommand = new Command('demo')
  .summary('see the whole gate work on a simulated GPU')
  .description(
    'In a temporary git repository, records a baseline, passes a harmless change and blocks a bad one. ' +
      'It needs only git. Every number is simulated.',
  )
  .option('--report-dir <dir>', "Keep the blocked change's HTML report and its other files here.")
  .addHelpText(
    'after',
    `
Examples:
  rocprof-gate demo
  rocprof-gate demo --report-dir demo    # then open demo/report.html`,
  )
  .action(demo);
