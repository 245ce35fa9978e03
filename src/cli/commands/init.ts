import { Command } from 'commander';
import type { Terminal } from '../terminal.ts';

const HELP = `
Example:
  rocprof-gate init --run "./build/bench --size 4096" --runner mi300x`;

export const initCommand = (terminal: Terminal) =>
  new Command('init')
    .summary('write a commented rocprof-gate.yml and a workflow')
    .description('Writes rocprof-gate.yml and .github/workflows/rocprof-gate.yml. It never overwrites a file.')
    .option('--run <script>', 'The workload, as a bash script.', './build/bench')
    .option('--runner <label>', 'The label of the self-hosted GPU runner.', 'mi300x')
    .addHelpText('after', HELP)
    .action(async (options: { run: string; runner: string }) => {
      const { init } = await import('../../setup/init.ts');
      terminal.writeLine(await init(options));
    });
