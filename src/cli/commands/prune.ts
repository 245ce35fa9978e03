import { Command } from 'commander';
import type { PruneOptions } from '../../gate/prune.ts';
import { addSettings, settingsOf, wholeNumber } from '../options.ts';
import type { Terminal } from '../terminal.ts';

const HELP = `
Example:
  rocprof-gate prune --keep 50 --dry-run`;

export const pruneCommand = (terminal: Terminal) =>
  addSettings(new Command('prune'), 'baselines')
    .summary('remove old baselines, so that clones stay small')
    .description(
      'Keeps the nearest records of each branch, the baseline of each tag, and one a week of the rest. ' +
        'The baseline branch is written anew, and what is removed cannot be got back.',
    )
    .option('--keep <count>', 'Records to keep of each workload, GPU and branch.', wholeNumber(1, 100_000), 100)
    .option('--dry-run', 'Only count them.')
    .addHelpText('after', HELP)
    .action(async (options: PruneOptions, command: Command) => {
      const settings = await settingsOf(command);
      const [{ prune }, { withJob }] = await Promise.all([
        import('../../gate/prune.ts'),
        import('../../system/job.ts'),
      ]);
      terminal.writeLine(await withJob(terminal.progress, (job) => prune(settings, job, options)));
    });
