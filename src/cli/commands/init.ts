import { Command } from 'commander';
import type { Terminal } from '../terminal.ts';

const HELP = `
Example:
  rocprof-gate init --build "make bench" --run "./build/bench --size 4096" --runner mi300x`;

export const initCommand = (terminal: Terminal) =>
  new Command('init')
    .summary('write a commented rocprof-gate.yml and a workflow')
    .description('Writes rocprof-gate.yml and .github/workflows/rocprof-gate.yml. It never overwrites a file.')
    .option('--build <script>', 'A bash script that builds the workload.')
    .option('--run <script>', 'The workload, as a bash script.')
    .option('--runner <label>', 'The label of the self-hosted GPU runner.', 'mi300x')
    .addHelpText('after', HELP)
    .action(async (options: { run?: string; build?: string; runner: string }) => {
      const { init } = await import('../../setup/init.ts');
      terminal.writeLine(await init(options));
    });
