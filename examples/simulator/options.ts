// The command line, as each release of the real front end takes it.
import { release } from './machine.ts';

export const FORMATS = release >= 1100 ? ['rocpd'] : release >= 700 ? ['csv', 'rocpd'] : ['csv'];

interface Option {
  names: string[];
  takes: 'nothing' | 'bool' | 'one' | 'many';
  value?: string;
  since?: number;
  until?: number;
}

const TRACES = ['kernel', 'marker', 'hip', 'hip-runtime', 'hsa', 'hsa-core', 'hsa-amd', 'memory-copy'];
const formatList = `{${FORMATS.join(',')}}`;

const ALL_OPTIONS: Option[] = [
  { names: ['-h', '--help'], takes: 'nothing' },
  { names: ['-v', '--version'], takes: 'nothing', since: 700 },
  { names: ['-o', '--output-file'], takes: 'one', value: 'OUTPUT_FILE' },
  { names: ['-d', '--output-directory'], takes: 'one', value: 'OUTPUT_DIRECTORY' },
  {
    names: release >= 700 ? ['-f', '--output-format'] : ['--output-format'],
    takes: 'many',
    value: `${formatList} [${formatList} ...]`,
  },
  ...TRACES.map((kind): Option => ({ names: [`--${kind}-trace`], takes: 'bool' })),
  { names: ['-i', '--input'], takes: 'one', value: 'INPUT' },
  { names: ['--disable-signal-handlers'], takes: 'bool', since: 700 },
  { names: ['--pc-sampling-beta-enabled'], takes: 'bool', since: 604 },
  ...['method', 'unit', 'interval'].map(
    (name): Option => ({ names: [`--pc-sampling-${name}`], takes: 'one', value: name.toUpperCase(), since: 604 }),
  ),
  { names: ['--pmc'], takes: 'many', value: '[PMC ...]' },
  { names: ['--kernel-include-regex'], takes: 'one', value: 'REGULAR_EXPRESSION' },
  { names: ['--kernel-exclude-regex'], takes: 'one', value: 'REGULAR_EXPRESSION' },
  { names: ['--kernel-iteration-range'], takes: 'many', value: 'RANGE [RANGE ...]' },
  { names: ['-L', '--list-metrics'], takes: 'bool', until: 603 },
  { names: ['-L', '--list-avail'], takes: 'bool', since: 604 },
];
const OPTIONS = ALL_OPTIONS.filter(({ since = 0, until = Infinity }) => since <= release && release <= until);

const USAGE = 'usage: rocprofv3 [options] -- <application> [application options]';

export function helpText(): string {
  const lines = OPTIONS.map(({ names, takes, value = takes === 'bool' ? '[BOOL]' : '' }) =>
    names.map((name) => `${name} ${value}`.trim()).join(', '),
  );
  return `${USAGE}\n\nA simulated rocprofv3. It needs no GPU, and its numbers are made up.\n\noptions:\n  ${lines.join('\n  ')}`;
}

export function refuse(message: string): never {
  console.error(`${USAGE}\nrocprofv3: error: ${message}`);
  process.exit(2);
}

/** Values by the option's long name. A repeated option keeps its last values only. */
export type Options = Map<string, string[]>;

export function parseCommandLine(words: string[]): { options: Options; application: string[] } {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const own = words.slice(0, end);
  const options: Options = new Map();
  for (let word = own.shift(); word !== undefined; word = own.shift()) {
    const [name = '', attached] = word.split(/=(.*)/s);
    const { names, takes } =
      OPTIONS.find((each) => each.names.includes(name)) ?? refuse(`unrecognized arguments: ${word}`);
    const values = attached === undefined ? [] : [attached];
    const most = { nothing: 0, bool: 1, one: 1, many: attached === undefined ? Infinity : 1 }[takes];
    while (values.length < most && own[0]?.startsWith('-') === false) values.push(...own.splice(0, 1));

    if (takes === 'one' && values.length === 0) refuse(`argument ${name}: expected one argument`);
    if (takes === 'bool' && !/^(true|1|)$/i.test(values.join())) refuse(`invalid truth value ${values}`);
    options.set(names.at(-1) ?? name, values);
  }
  const format = options.get('--output-format')?.find((each) => !FORMATS.includes(each));
  if (format) refuse(`argument --output-format: invalid choice: '${format}' (choose from ${FORMATS.join(', ')})`);
  return { options, application: words.slice(end + 1) };
}
