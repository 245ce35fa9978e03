import { Command } from 'commander';
import { addSettings, settingsOf, wholeNumber } from '../options.ts';
import { formatOption } from '../output.ts';
import type { Terminal } from '../terminal.ts';

async function calibrate(
  terminal: Terminal,
  workload: string[],
  { jobs, format }: { jobs: number; format: string },
  command: Command,
) {
  const [{ calibrateRunner }, { calibrationText }] = await Promise.all([
    import('../../gate/measuring/calibrate.ts'),
    import('../../report/calibration.ts'),
  ]);
  const calibration = await calibrateRunner(await settingsOf(command, workload), jobs, terminal.progress);
  if (format === 'json') terminal.writeJson(calibration);
  else terminal.write(calibrationText(calibration));
}

export const calibrateCommand = (terminal: Terminal) =>
  addSettings(new Command('calibrate'), 'workload', 'read', 'judge')
    .summary('repeat the unchanged workload, and say what this runner can detect')
    .description(
      "Measures the workload as several jobs of three timing runs, and gives each kernel's noise and the smallest " +
        'slowdown that would block. Nothing is recorded.',
    )
    .usage('[options] -- COMMAND…')
    .argument('[command...]', 'the workload, which gets no shell')
    .option('--jobs <count>', 'How many jobs to measure.', wholeNumber(2, 99), 3)
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', '\nExample:\n  rocprof-gate calibrate -- ./build/bench')
    .action(calibrate.bind(undefined, terminal));
