import { Command } from 'commander';
import type { LocalOptions } from '../../gate/local/check.ts';
import { renderResults } from '../../report/render.ts';
import { EXIT } from '../exit-codes.ts';
import { addSettings, settingsOf } from '../options.ts';
import { addOutput, type OutputOptions, writeOutput } from '../output.ts';
import type { Terminal } from '../terminal.ts';

async function check(terminal: Terminal, workload: string[], options: OutputOptions & LocalOptions, command: Command) {
  const { loadAfterRepair } = await import('../../git/visit/repair.ts');
  const settings = await loadAfterRepair(() => settingsOf(command, workload), terminal.progress);
  const [{ checkLocally }, { withJob }] = await Promise.all([
    import('../../gate/local/check.ts'),
    import('../../system/job.ts'),
  ]);
  const {
    result,
    failed,
    output = '',
  } = await withJob(terminal.progress, (job) => checkLocally(settings, job, options));
  const isError = result.error !== undefined;
  // A terminal would show the error twice, while a program that reads the report needs it there too.
  if (!isError || options.format !== 'text' || options.output !== undefined) {
    await writeOutput(terminal, await renderResults([result], options.format), options);
  }
  if (isError) terminal.progress(`rocprof-gate: ${result.error}${output}`);
  terminal.exitCode = isError ? EXIT.error : failed ? EXIT.regression : EXIT.pass;
}

const command = () =>
  new Command('check')
    .summary('run the whole gate: measure, compare with the baseline, report')
    .description(
      'Measures a workload under rocprofv3 and compares it with the stored baseline: the nearest measured ancestor ' +
        'of the merge base with the default branch.',
    )
    .usage('[options] -- CMD...')
    .argument('[command...]', 'The workload. It gets no shell.')
    .option('--record', 'Store the profile as the baseline of HEAD. Tracked files must have no uncommitted changes.')
    .option('--base <revision>', 'The branch or commit that the change is meant for, if not the default branch.')
    .option('--accept', 'The slowdown is intended: show it, and do not fail. This is the label, outside GitHub.')
    .option('--report-dir <dir>', 'Also write the HTML and Markdown reports, comparison, profile and log here.')
    .option('--log <file>', "Keep the log with the workload's script and output, which --report-dir leaves out.");

export const checkCommand = (terminal: Terminal) =>
  addSettings(addOutput(command()), 'workload', 'read', 'judge', 'runs', 'baselines', 'check')
    .addHelpText(
      'after',
      `
Exit codes: 0 pass, 1 failed as --fail-on says, 2 error.
Where baselines of several workloads are stored, say which this is with --name.

Examples:
  rocprof-gate check --record -- ./build/bench    # on the default branch: store a baseline
  rocprof-gate check -- ./build/bench             # on any other: compare with it
  rocprof-gate check --baseline-run ../base/build/bench -- ./build/bench    # two builds in turn, nothing stored`,
    )
    .action(check.bind(undefined, terminal));
