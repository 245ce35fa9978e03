import { Command } from 'commander';
import { addSettings, settingsOf, wholeNumber } from '../options.ts';
import { addOutput, checkOutput, type OutputOptions, writeOutput } from '../output.ts';
import type { Terminal } from '../terminal.ts';

/** Each format, and how many baselines it shows unless told. */
const LAST = { text: 30, json: 30, html: 500 };

type Options = OutputOptions<keyof typeof LAST> & { last?: number };

async function history(terminal: Terminal, pattern: string | undefined, options: Options, command: Command) {
  const { format, last = LAST[format] } = options;
  const settings = await settingsOf(command);
  await checkOutput(options.output, [], settings);
  const [{ readLocalHistory }, { withJob }, { HOT_KERNELS, renderTrends }] = await Promise.all([
    import('../../gate/history.ts'),
    import('../../system/job.ts'),
    import('../../report/trend/render.ts'),
  ]);
  const kernels = format === 'html' && pattern === undefined ? HOT_KERNELS : undefined;
  const trends = await withJob(terminal.progress, (job) => readLocalHistory(settings, job, { pattern, kernels, last }));
  for (const warning of trends.warnings) terminal.progress(warning);
  await writeOutput(terminal, await renderTrends(trends, format), options);
}

const command = () =>
  new Command('history')
    .summary('show stored times along the past, and the commits where they stepped')
    .description(
      'Shows time per lap, each figure and the time per call of each kernel in the baselines of HEAD and its ancestors.',
    )
    .argument('[pattern]', 'Only these kernels: a name, in which * stands for anything.')
    .option('--name <name>', 'Only this workload.')
    .option(
      '--last <count>',
      `How many baselines of each workload to show: ${LAST.text}, or ${LAST.html} in html.`,
      wholeNumber(1, 10_000),
    );

export const historyCommand = (terminal: Terminal) =>
  addSettings(addOutput(command(), Object.keys(LAST)), 'baselines')
    .addHelpText(
      'after',
      `
Examples:
  rocprof-gate history --format html --output trends.html
  rocprof-gate history transpose
  rocprof-gate history --name train --last 200 '*gemm*'`,
    )
    .action(history.bind(undefined, terminal));
