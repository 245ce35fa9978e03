import { Command } from 'commander';
import { UserError } from '../../errors.ts';
import { renderSummary } from '../../report/render.ts';
import { addSettings, settingsOf } from '../options.ts';
import { addOutput, checkOutput, type OutputOptions, writeOutput } from '../output.ts';
import type { Terminal } from '../terminal.ts';

async function show(
  terminal: Terminal,
  paths: string[],
  options: OutputOptions & { dispatches?: boolean },
  command: Command,
) {
  const settings = await settingsOf(command);
  await checkOutput(options.output, paths, settings);
  if (options.dispatches) {
    if (options.format !== 'csv' && command.getOptionValueSource('format') !== 'default') {
      throw new UserError('--dispatches writes CSV. Leave out --format, or give --format csv.');
    }
    const [{ readDispatches }, { dispatchesCsv }] = await Promise.all([
      import('../../formats/dispatches.ts'),
      import('../../report/csv.ts'),
    ]);
    return writeOutput(terminal, dispatchesCsv(await readDispatches(paths, settings)), options);
  }
  const [{ readRuns }, { summarize }] = await Promise.all([
    import('../../formats/read.ts'),
    import('../../metrics/summarize.ts'),
  ]);
  const profile = await readRuns(paths, { ...settings, allowNoKernels: true, disassemble: false });
  return writeOutput(terminal, await renderSummary(summarize(profile), options.format), options);
}

export const showCommand = (terminal: Terminal) =>
  addSettings(addOutput(new Command('show')), 'read')
    .summary('show the kernels, counters and roofline of one profile')
    .description(
      'Shows the kernels, counters and roofline of a stored profile, or of what rocprofv3, rocprof-compute, rocprof, ' +
        'roctracer, rocmProfileData or the PyTorch profiler wrote, plain or gzipped. Figures are for one run: the ' +
        'mean, if there are several. Of a program, library or code object it shows the registers and spills.',
    )
    .argument('<path...>', 'a profile, a binary, or a file or folder of profiler output, which is one run')
    .option('--dispatches', 'Write CSV with a row for each dispatch. Needs profiler output, not a profile.')
    .addHelpText(
      'after',
      `
Examples:
  rocprof-gate show out/                                   the longest kernels, in the terminal
  rocprof-gate show out/ --format html --output out.html   the roofline, as one page
  rocprof-gate show out/ --dispatches > dispatches.csv     every dispatch with its metrics`,
    )
    .action(show.bind(undefined, terminal));
