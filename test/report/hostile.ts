// Text that a workload could put in a name, and results that have it in every string.
import fc from 'fast-check';
import type { Result } from '../../src/compare/result.ts';
import { failure, finding, kernel, measured, overview, result } from './builders.ts';

const PIECES = [
  ...[
    '@octocat',
    '@org/team',
    '#12',
    'GH-12',
    'o/r#3',
    'deadbeefcafe',
    ':tada:',
    '$x$',
    '$$',
    '[^1]',
    '&#64;a',
    '&lt;',
  ],
  ...['https://example.invalid', 'www.example.invalid', 'a@example.invalid', '[a](b)', '![a](b)', '<a:b>', '[a]: b'],
  ...['<img src=x>', '</details>', '</script>', '<!--', '<script>', '# h', '- [ ] a', '> q', '---', '===', '1. a'],
  ...[
    '`',
    '``',
    '```',
    '~~~',
    '*',
    '**',
    '_',
    '__',
    '~',
    '|',
    '\\',
    '\\|',
    '!',
    '[',
    ']',
    '(',
    ')',
    '<',
    '>',
    '"',
    ',',
  ],
  ...[
    '::',
    '::error::x',
    '##[error]x',
    '#',
    ':',
    '=1+1',
    '+',
    '-',
    '\x1b[2J',
    '\x1b[31m',
    '\x9b',
    '\x07',
    '\0',
    '\u202e',
  ],
  ...[
    '\n',
    '\r',
    '\r\n',
    '\n\n',
    '\t',
    ' ',
    '    ',
    '\u0085',
    '\u2028',
    '\u00a0',
    '\u200b',
    'a',
    'k2',
    'é',
    '😀',
    '/',
    '.py::',
  ],
];

export const hostileText = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(''));

export function resultsWith(a: string, b: string): Result[] {
  const machine = overview({ commit: a, environment: { product: b, rocm: a, target: b }, device: { name: a } });
  const causes = [{ metric: b, text: a, kernel: b, before: 1, after: 2 }];
  const after = measured(a, 2000, {
    limiter: b,
    occupancyLimit: b,
    counters: { [b]: 1 },
    operators: [{ name: b, calls: 1 }],
  });
  const compared = {
    candidate: machine,
    baseline: { ...overview({ commit: b }), profiles: 1 },
    warnings: [a],
    kernels: [kernel(a, 1000, 2000, { after, history: [{ commit: b, ns: 1, step: true }] })],
  };
  const findings = [
    finding(a, 1000, 2000, { range: `${a}/${b}`, causes }),
    finding(b, 1, 2, { kind: 'metric', metric: a, range: b, causes }),
    finding(null, 1, 2, { kind: 'host-call', hostCall: b }),
    finding(a, 1, 2, { kind: 'drift', since: b }),
    finding(b, 2, 1),
  ];
  return [
    result({ ...compared, verdict: 'regression', findings }, { workload: a, variant: b, warnings: [b] }),
    result({ ...compared, verdict: 'no-baseline' }, { workload: b }),
    failure(`${a}\n${b}\n${a}`, { workload: a, warnings: [b] }),
  ];
}

export const hostileResults = fc.tuple(hostileText, hostileText).map(([a, b]) => resultsWith(a, b));
