import { Command, Option } from 'commander';
import { UserError } from '../../errors.ts';
import { addSettings, settingsOf } from '../options.ts';
import { progress } from '../progress.ts';

async function calibrate(workload: string[], { jobs, format }: { jobs: string; format: string }, command: Command) {
  if (!/^\d\d?$/.test(jobs) || Number(jobs) < 2)
    throw new UserError(`--jobs is "${jobs}": expected a whole number from 2 to 99.`);
  const [{ calibrateRunner }, { calibrationText }, { inertJson }] = await Promise.all([
    import('../../gate/measuring/calibrate.ts'),
    import('../../report/calibration.ts'),
    import('../../report/escape.ts'),
  ]);
  const calibration = await calibrateRunner(await settingsOf(command, workload), Number(jobs), progress);
  process.stdout.write(
    format === 'json' ? `${inertJson(JSON.stringify(calibration))}\n` : calibrationText(calibration),
  );
}

export const calibrateCommand = addSettings(new Command('calibrate'), 'workload', 'read', 'judge')
  .summary('repeat the unchanged workload, and say what this runner can detect')
  .description(
    "Measures the workload as several jobs of three timing runs, and gives each kernel's noise and the smallest " +
      'slowdown that would block. Nothing is recorded.',
  )
  .usage('[options] -- COMMAND…')
  .argument('[command...]', 'the workload, which gets no shell')
  .option('--jobs <count>', 'How many jobs to measure.', '3')
  .addOption(new Option('--format <format>', 'How to write the result.').choices(['text', 'json']).default('text'))
  .addHelpText('after', '\nExample:\n  rocprof-gate calibrate -- ./build/bench')
  .action(calibrate);
