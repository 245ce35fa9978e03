import { Command } from 'commander';
import type { Verdict } from '../../compare/comparison.ts';
import { renderResults } from '../../report/render.ts';
import { EXIT } from '../exit-codes.ts';
import { addSettings, settingsOf } from '../options.ts';
import { addOutput, checkOutput, type OutputOptions, writeOutput } from '../output.ts';
import type { Terminal } from '../terminal.ts';

const EXIT_CODES: Record<Verdict, number> = {
  pass: EXIT.pass,
  regression: EXIT.regression,
  inconclusive: EXIT.undecided,
  'no-baseline': EXIT.undecided,
};

async function compareSides(
  terminal: Terminal,
  options: OutputOptions & { baseline: string[]; candidate: string[] },
  command: Command,
) {
  const settings = await settingsOf(command);
  await checkOutput(options.output, [...options.baseline, ...options.candidate], settings);
  const [{ readSides }, { compare }] = await Promise.all([
    import('../../formats/read.ts'),
    import('../../compare/compare.ts'),
  ]);
  const { history, candidate } = await readSides(options.baseline, options.candidate, settings);
  const comparison = compare(history, candidate, settings);
  const workload = candidate.workload ?? settings.name ?? '';
  await writeOutput(terminal, await renderResults([{ workload, comparison, warnings: [] }], options.format), options);
  terminal.exitCode = EXIT_CODES[comparison.verdict];
}

export const compareCommand = (terminal: Terminal) =>
  addSettings(addOutput(new Command('compare')), 'read', 'judge')
    .summary('judge one profile against another, or against a history')
    .description(
      'Says whether the candidate is slower than the baseline, in which kernels, and why. Raw paths on a side are the ' +
        'runs of one profile. Several stored baseline profiles are its history, oldest first. Binaries on both sides ' +
        'are compared by their machine code, with no GPU.',
    )
    .requiredOption('--baseline <path...>', 'Profiles, binaries, or runs of profiler output.')
    .requiredOption('--candidate <path...>', 'The same, for the code being judged.')
    .addHelpText(
      'after',
      `
Exit codes: 0 pass, 1 regression, 2 error, 3 inconclusive or no comparable baseline.
One run on a side shows no noise, so give three of each. With one, a slowdown blocks only past 15%, and a kernel
with a few short dispatches not at all. Exact counts, such as launches, block as usual.

Examples:
  rocprof-gate compare --baseline main.json --candidate change.json
  rocprof-gate compare --baseline old*/ --candidate new*/`,
    )
    .action(compareSides.bind(undefined, terminal));
