import { Command } from 'commander';
import { addSettings, settingsOf } from '../options.ts';
import type { Terminal } from '../terminal.ts';

const HELP = `
Examples:
  rocprof-gate measure --output profile.json -- ./build/bench --size 4096
  rocprof-gate measure --output profile.json --launcher "srun -n 8" --output-dir "$SCRATCH" -- ./solver
  rocprof-gate measure --output profile.json --operators --setup "python train.py" --run "python train.py"

Then "rocprof-gate show profile.json" prints it, and "rocprof-gate compare" judges it against another.`;

export const measureCommand = (terminal: Terminal) =>
  addSettings(
    new Command('measure')
      .summary('run a workload under rocprofv3 and write its profile')
      .description(
        'Measures a workload and writes a profile that show, compare and the Action read. It takes three timing runs and every counter pass, unless --max-runs or --counters say otherwise.',
      )
      .usage('[options] --output FILE -- CMD...')
      .argument('[command...]', 'The workload. It gets no shell.')
      .requiredOption('--output <file>', 'Where to write the profile.')
      .option('--log <file>', "Keep the log, with rocprofv3's command lines and the workload's output."),
    'workload',
    'read',
    'runs',
  )
    .addHelpText('after', HELP)
    .action(async (workload: string[], files: { output: string; log?: string }, command: Command) => {
      const { measureToFile } = await import('../../gate/measuring/measure-to-file.ts');
      await measureToFile(await settingsOf(command, workload), files, terminal.progress);
    });
