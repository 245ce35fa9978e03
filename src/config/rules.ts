import * as v from 'valibot';
import { METRICS, TRACED_QUANTITIES } from '../metrics/catalog.ts';
import { suggest } from './suggest.ts';
import { oneOf, percent } from './values.ts';

const NAMED = [...TRACED_QUANTITIES, ...Object.keys(METRICS)];

/** A counter's name starts with a capital, and depends on the GPU. */
const isQuantity = (name: string) =>
  NAMED.includes(name) ||
  (/^([A-Z]|[sv]L1d)\w+$/.test(name) && !NAMED.some((each) => each.toLowerCase() === name.toLowerCase()));

const bound = v.number('expected a plain number without its unit; time is in ns');

export const ruleSchema = v.pipe(
  v.strictObject(
    {
      kernel: v.optional(
        v.pipe(
          v.string('expected a kernel name or pattern'),
          v.description('A kernel name, in which * stands for anything. By default, every kernel.'),
        ),
      ),
      metric: v.optional(
        v.pipe(
          v.string('expected the name of a metric'),
          v.check(isQuantity, ({ input }) =>
            `expected time, calls, hostCalls, a metric or a counter.${suggest(input, NAMED)}`.replace(/\.$/, ''),
          ),
          v.description('time (the default), calls, hostCalls, a metric or a counter.'),
        ),
      ),
      threshold: v.optional(v.pipe(percent, v.description('How much worse than the baseline it may get, in percent.'))),
      min: v.optional(v.pipe(bound, v.description('The least that the metric may be, per call.'))),
      max: v.optional(v.pipe(bound, v.description('The most that the metric may be, per call. Time is in ns.'))),
      level: v.optional(oneOf('fail', 'warn', 'ignore'), 'fail'),
    },
    'expected a rule, such as { kernel: gemm*, threshold: 5% }',
  ),
  v.check(
    ({ min, max }) => min === undefined || max === undefined || min <= max,
    'expected min to be no greater than max',
  ),
  v.check(
    ({ metric, min, max }) => metric !== 'hostCalls' || (min ?? max) === undefined,
    'expected a threshold for hostCalls, which takes no min or max',
  ),
);
