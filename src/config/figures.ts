import * as v from 'valibot';
import { TRACED_QUANTITIES } from '../metrics/catalog.ts';
import { oneOf, percent } from './values.ts';

function hasOneGroup(pattern: string): boolean {
  try {
    // The empty branch always matches, and the result has a place for every group.
    return new RegExp(`${pattern}|`).exec('')?.length === 2;
  } catch {
    return false;
  }
}

const figure = v.strictObject(
  {
    pattern: v.pipe(
      v.string('expected a regular expression'),
      v.check(hasOneGroup, "expected a regular expression with one group around the number, such as 'took (\\S+) ms'"),
      v.description('A regular expression for one line of output, with one group around the number.'),
    ),
    better: v.pipe(oneOf('lower', 'higher'), v.description('Which way is an improvement.')),
    threshold: v.optional(v.pipe(percent, v.description('How much worse than the baseline it may get, in percent.'))),
  },
  "expected a figure, such as { pattern: 'converged in (\\d+)', better: lower }",
);

const name = v.pipe(
  v.string(),
  v.check((text) => ![...TRACED_QUANTITIES, 'elapsed'].includes(text), 'expected a name that is not built in'),
);

export const figuresSchema = v.record(name, figure, 'expected figures by name');
