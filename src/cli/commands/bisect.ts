import { Command } from 'commander';
import { renderResults } from '../../report/render.ts';
import { EXIT } from '../exit-codes.ts';
import { addSettings, settingsOf } from '../options.ts';
import { formatOption } from '../output.ts';
import type { Terminal } from '../terminal.ts';

interface Options {
  good: string;
  bad: string;
  format: 'text' | 'json';
}

async function bisect(terminal: Terminal, workload: string[], options: Options, command: Command) {
  const [{ bisect }, { loadAfterRepair }, { bisectLines }, { withJob }] = await Promise.all([
    import('../../gate/base/bisect.ts'),
    import('../../git/visit/repair.ts'),
    import('../../report/wording/bisect.ts'),
    import('../../system/job.ts'),
  ]);
  const settings = await loadAfterRepair(() => settingsOf(command, workload), terminal.progress);
  const found = await withJob(terminal.progress, (job) => bisect(settings, job, options));
  const { suspects, comparison, executions, warnings } = found;
  if (options.format === 'json') {
    terminal.writeJson({ commit: suspects.length === 1 ? suspects[0]?.id : undefined, ...found }, 2);
  } else {
    const result = { workload: settings.name ?? 'default', comparison, executions, warnings };
    terminal.write(await renderResults([result], 'text'));
    for (const line of ['', ...bisectLines(found)]) terminal.writeLine(line);
  }
  terminal.exitCode = suspects.length > 0 ? EXIT.pass : EXIT.regression;
}

export const bisectCommand = (terminal: Terminal) =>
  addSettings(
    new Command('bisect')
      .summary('find the commit behind a slowdown')
      .description(
        'Builds and measures commits between a good one and a bad one, in this checkout and on one card, and names ' +
          'the first slow one. Commits that do not build or run are skipped. The checkout is put back and built again.',
      )
      .usage('--good REVISION [options] -- CMD...')
      .argument('[command...]', 'The workload. It gets no shell.')
      .requiredOption('--good <revision>', 'A commit from before the slowdown.')
      .option('--bad <revision>', 'A commit that has the slowdown.', 'HEAD')
      .addOption(formatOption(['text', 'json'])),
    'workload',
    'read',
    'judge',
    'runs',
  )
    .addHelpText(
      'after',
      `
Exit codes: 0 found, 1 the bad commit is no slower, 2 error.

Examples:
  rocprof-gate bisect --good v1.4 --build "make bench" -- ./build/bench
  rocprof-gate bisect --good 1a2b3c4 --bad main --run "python bench.py"    # nothing to build`,
    )
    .action(bisect.bind(undefined, terminal));
