// The kinds of value that a setting can have. Each reads the text of a flag or input as well as a YAML value.
import ms from 'ms';
import * as v from 'valibot';

export const text = v.pipe(v.union([v.string(), v.number()], 'expected text'), v.transform(String));

/** For scripts, where `run: true` is a command to the user and a boolean to YAML. */
export const script = v.pipe(v.union([v.string(), v.boolean()], 'expected a bash script'), v.transform(String));

export const flag = v.pipe(
  v.union(
    [v.boolean(), v.pipe(v.string(), v.regex(/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/, 'expected true or false'))],
    'expected true or false',
  ),
  v.transform((value) => String(value).toLowerCase() === 'true'),
);

export function count(min: number, max: number) {
  const message = `expected a whole number from ${min} to ${max}`;
  return v.pipe(
    v.union([v.number(), v.string()], message),
    v.transform(Number),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

const PERCENT = 'expected a percentage such as 3 or 3%';

/** Read as a fraction. */
export const percent = v.pipe(
  v.union(
    [
      v.pipe(v.number(), v.minValue(0, PERCENT), v.finite(PERCENT)),
      v.pipe(v.string(), v.regex(/^(\d+\.?\d*|\.\d+) ?%?$/, PERCENT)),
    ],
    PERCENT,
  ),
  v.transform((value) => Number.parseFloat(String(value)) / 100),
);

const DURATION = 'expected a duration with its unit, such as 90s or 10m, of up to 168h';

/** Read as milliseconds. */
export const duration = v.pipe(
  v.string(DURATION),
  v.regex(/^\d+(\.\d+)? ?(ms|s|m|h)$/, DURATION),
  v.transform((value) => ms(value as ms.StringValue)),
  v.check((value) => value > 0 && value <= ms('168h'), DURATION),
);

export function oneOf<const Options extends string[]>(...options: Options) {
  return v.picklist(options, `expected one of ${options.join(', ')}`);
}

function json<Schema extends v.GenericSchema>(schema: Schema, context: string) {
  return v.pipe(v.string(), v.parseJson(undefined, `expected JSON, as from \${{ toJSON(${context}) }}`), schema);
}

function leavesOf(value: unknown, path = ''): [path: string, value: string][] {
  if (value === null) return [];
  if (typeof value !== 'object') return [[path, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}/${key}`));
}

const MATRIX = 'expected a JSON object of values';

/** `text` is its JSON on one line, and `values` has those of nested objects too. */
export const matrix = v.pipe(
  json(v.nullable(v.record(v.string(), v.unknown(), MATRIX)), 'matrix'),
  v.transform((given) => ({ text: JSON.stringify(given), values: leavesOf(given) })),
);

const NEEDS = 'expected each job with its result';

export const needs = json(v.record(v.string(), v.object({ result: v.string(NEEDS) }, NEEDS), NEEDS), 'needs');

function listSplitBy(separator: RegExp) {
  return v.pipe(
    v.union([v.string(), v.array(v.string())], 'expected text or a list'),
    v.transform((value) =>
      [value]
        .flat()
        .flatMap((item) => item.split(separator))
        .map((item) => item.trim())
        .filter(Boolean),
    ),
  );
}

/** Items that hold no blank or comma. */
export const words = listSplitBy(/[\s,]+/);

/** Items that may hold both, such as paths and kernel patterns: one to a line. */
export const lines = listSplitBy(/\n/);
