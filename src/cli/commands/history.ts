import { Command, InvalidArgumentError, Option } from 'commander';
import { addSettings, settingsOf } from '../options.ts';
import { progress } from '../progress.ts';

const MOST = 10_000;

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST}.`);
}

async function history(pattern: string | undefined, options: { last: number; format: string }, command: Command) {
  const settings = await settingsOf(command);
  const [{ readHistory }, { withJob }, { historyText }, { inertJson, terminalSafe }] = await Promise.all([
    import('../../gate/history.ts'),
    import('../../system/job.ts'),
    import('../../report/text.ts'),
    import('../../report/escape.ts'),
  ]);
  const { series, warnings } = await withJob(progress, (job) => readHistory(settings, job, pattern, options.last));
  for (const warning of warnings) progress(warning);
  const text = () =>
    series.map(
      (each) =>
        `${terminalSafe(`${each.workload} on ${each.environment}${each.product ? ` (${each.product})` : ''}`)}\n\n${historyText(each.kernels)}`,
    );
  process.stdout.write(
    options.format === 'json' ? `${inertJson(JSON.stringify({ series }, undefined, 2))}\n` : text().join('\n'),
  );
}

const command = new Command('history')
  .summary("print kernels' stored times, and the commits where they stepped")
  .description('Prints the time per call of each matching kernel in the baselines of HEAD and its ancestors.')
  .argument('[pattern]', 'A kernel name, in which * stands for anything. By default, every kernel.')
  .option('--name <name>', 'Only this workload.')
  .option('--last <count>', 'How many baselines to show.', parseCount, 30)
  .addOption(new Option('--format <format>', 'How to write the result.').choices(['text', 'json']).default('text'));

export const historyCommand = addSettings(command, 'baselines')
  .addHelpText(
    'after',
    `
Examples:
  rocprof-gate history transpose
  rocprof-gate history --name train --last 200 '*gemm*'`,
  )
  .action(history);
