import { Command, Option } from 'commander';
import type { CountersOptions } from '../../setup/counters.ts';
import { addSettings, settingsOf } from '../options.ts';
import type { Terminal } from '../terminal.ts';

const HELP = `
Examples:
  rocprof-gate counters                              what this GPU offers, and the default passes
  rocprof-gate counters --target gfx942 'TCC*sum'    the same without a GPU, and how these pack into passes
  rocprof-gate counters --target gfx90a --counters "FETCH_SIZE WRITE_SIZE"
  rocprof-gate counters --metrics lds                metrics that a rule can name`;

const listing = (name: string, help: string) =>
  new Option(`--${name}`, help).conflicts(['metrics', 'apis', 'settings'].filter((other) => other !== name));

export const countersCommand = (terminal: Terminal) =>
  addSettings(
    new Command('counters')
      .summary('list counters and their passes, or metrics, APIs or settings')
      .description('Lists the counters that this GPU or a named target offers, and how a selection packs into passes.')
      .argument('[pattern]', 'Any part of a name, in either case. * stands for anything.')
      .option('--target <gfx>', 'Use the built-in table of gfx908, gfx90a, gfx942 or gfx950, and no GPU.')
      .addOption(listing('metrics', 'List the metrics that are derived from counters.'))
      .addOption(listing('apis', 'List the host APIs that can be traced.'))
      .addOption(listing('settings', 'List the settings.')),
    'workload',
  )
    .addHelpText('after', HELP)
    .action(async (pattern: string | undefined, options: CountersOptions, command: Command) => {
      const { describeOffer } = await import('../../setup/counters.ts');
      terminal.writeLine(await describeOffer(pattern, options, () => settingsOf(command), terminal.progress));
    });
