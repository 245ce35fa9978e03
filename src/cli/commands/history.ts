import { Command } from 'commander';
import { addSettings, settingsOf, wholeNumber } from '../options.ts';
import { formatOption } from '../output.ts';
import type { Terminal } from '../terminal.ts';

async function history(
  terminal: Terminal,
  pattern: string | undefined,
  options: { last: number; format: string },
  command: Command,
) {
  const settings = await settingsOf(command);
  const [{ readHistory }, { withJob }, { historyText }, { terminalSafe }] = await Promise.all([
    import('../../gate/history.ts'),
    import('../../system/job.ts'),
    import('../../report/text.ts'),
    import('../../report/escape.ts'),
  ]);
  const { series, warnings } = await withJob(terminal.progress, (job) =>
    readHistory(settings, job, pattern, options.last),
  );
  for (const warning of warnings) terminal.progress(warning);
  if (options.format === 'json') return terminal.writeJson({ series }, 2);
  const texts = series.map(
    (each) =>
      `${terminalSafe(`${each.workload} on ${each.environment}${each.product ? ` (${each.product})` : ''}`)}\n\n${historyText(each.kernels)}`,
  );
  terminal.write(texts.join('\n'));
}

const command = () =>
  new Command('history')
    .summary("print kernels' stored times, and the commits where they stepped")
    .description('Prints the time per call of each matching kernel in the baselines of HEAD and its ancestors.')
    .argument('[pattern]', 'A kernel name, in which * stands for anything. By default, every kernel.')
    .option('--name <name>', 'Only this workload.')
    .option('--last <count>', 'How many baselines to show.', wholeNumber(1, 10_000), 30)
    .addOption(formatOption(['text', 'json']));

export const historyCommand = (terminal: Terminal) =>
  addSettings(command(), 'baselines')
    .addHelpText(
      'after',
      `
Examples:
  rocprof-gate history transpose
  rocprof-gate history --name train --last 200 '*gemm*'`,
    )
    .action(history.bind(undefined, terminal));
