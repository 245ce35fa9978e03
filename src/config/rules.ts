import * as v from 'valibot';
import { METRICS } from '../metrics/catalog.ts';
import { suggest } from './suggest.ts';
import { oneOf, percent } from './values.ts';

const NAMED = ['time', 'calls', 'hostCalls', ...Object.keys(METRICS)];

/** A counter's name starts with a capital, and depends on the GPU. */
const isQuantity = (name: string) =>
  NAMED.includes(name) ||
  (/^([A-Z]|[sv]L1d)\w+$/.test(name) && !NAMED.some((each) => each.toLowerCase() === name.toLowerCase()));

export const ruleSchema = v.pipe(
  v.strictObject({
    kernel: v.optional(
      v.pipe(v.string(), v.description('A kernel name, in which * stands for anything. By default, every kernel.')),
    ),
    metric: v.optional(
      v.pipe(
        v.string(),
        v.check(isQuantity, ({ input }) =>
          `expected time, calls, hostCalls, a metric or a counter.${suggest(input, NAMED)}`.replace(/\.$/, ''),
        ),
        v.description('time (the default), calls, hostCalls, a metric or a counter.'),
      ),
    ),
    threshold: v.optional(v.pipe(percent, v.description('How much worse than the baseline it may get, in percent.'))),
    min: v.optional(v.pipe(v.number(), v.description('The least that the metric may be, per call.'))),
    max: v.optional(v.pipe(v.number(), v.description('The most that the metric may be, per call. Time is in ns.'))),
    level: v.optional(oneOf('fail', 'warn', 'ignore'), 'fail'),
  }),
  v.check(
    ({ min, max }) => min === undefined || max === undefined || min <= max,
    'expected min to be no greater than max',
  ),
);

export type Rule = v.InferOutput<typeof ruleSchema>;
