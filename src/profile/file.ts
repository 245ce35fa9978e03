// A profile as versioned JSON. Launches are stored as columns, and their long names once each.
import * as v from 'valibot';
import { entry } from '../collections.ts';
import { messageOf, UserError } from '../errors.ts';
import { column } from './columns.ts';
import { withoutDeadCounters, withoutNegativeCounts } from './dead-counters.ts';
import { shortened } from './long-names.ts';
import { isWholeLoop } from './loops.ts';
import { type Launch, type Profile, profileFields, RESOURCES } from './profile.ts';
import { inStoredOrder, regroup } from './regroup.ts';

export const PROFILE_FORMAT = 'rocprof-gate-profile';
/** Format 1 is format 2 without the fields that are optional here, such as loops, so it needs no conversion. */
const VERSION = 2;
const UNKNOWN = -1;
/** A profile is read as one string. */
export const PROFILE_LIMIT = { most: 256 * 2 ** 20, text: '256 MiB for a stored profile' };

const COLUMNS = ['kernel', 'range', 'grid', 'workgroup', 'rank', 'firstNs', ...RESOURCES] as const;
const heading = v.object({ format: v.literal(PROFILE_FORMAT), version: v.number() });
const stored = v.object({
  ...profileFields,
  names: v.array(v.string()),
  launches: v.object(v.entriesFromList(COLUMNS, column)),
});

export function serializeProfile({ launches, ...fields }: Profile): string {
  const names = new Map<string, number>();
  const encode = (value: string | number | undefined) =>
    typeof value === 'string' ? entry(names, value, () => names.size) : (value ?? UNKNOWN);
  const columns = Object.fromEntries(COLUMNS.map((key) => [key, launches.map((launch) => encode(launch[key]))]));
  const whole = { format: PROFILE_FORMAT, version: VERSION, ...fields, names: [...names.keys()], launches: columns };
  const text = asJson(whole);
  if (text !== undefined && Buffer.byteLength(text) <= PROFILE_LIMIT.most) return text;
  throw new UserError(
    `With ${names.size} names, ${launches.length} launches and ${fields.runs.length} runs, the profile would be past the limit of ` +
      `${PROFILE_LIMIT.text}, and could not be read again. Give a region, fewer runs or fewer counters.`,
  );
}

/** Undefined if no string can be that long. */
function asJson(value: unknown): string | undefined {
  try {
    return `${JSON.stringify(value)}\n`;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The profiles of a history repeat the same long names, which would otherwise be most of its memory. */
let previousNames: string[] = [];

function shareNames(names: string[]): string[] {
  previousNames = names.map((name, at) => (previousNames[at] === name ? (previousNames[at] as string) : name));
  return previousNames;
}

/** `source` names the text in errors. */
export function parseProfile(text: string, source: string): Profile {
  const damaged = (reason: string) =>
    new UserError(`${source} is not a whole rocprof-gate profile: ${reason}. Copy it again, or measure it anew.`);
  let json: unknown;
  try {
    json = JSON.parse(text.trimStart());
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (!v.is(heading, json)) throw damaged('its format and version are missing');
  if (json.version !== 1 && json.version !== VERSION) {
    throw new UserError(
      `${source} has profile format ${json.version}, and this rocprof-gate reads formats 1 and ${VERSION}. Upgrade rocprof-gate.`,
    );
  }
  const parsed = v.safeParse(stored, json, { abortEarly: true });
  if (!parsed.success) throw damaged(`${v.getDotPath(parsed.issues[0])} is missing or invalid`);

  const { names: ownNames, launches: columns, ...fields } = parsed.output;
  const names = shareNames(ownNames.map(shortened));
  const everyColumn = [
    ...Object.values(columns),
    ...fields.runs.flatMap((run) => [run.calls, run.totalNs, run.warmupCalls, run.warmupNs]),
    ...fields.passes.flatMap(({ calls, totalNs, counters }) => [
      calls,
      totalNs,
      ...Object.values(counters).flatMap(({ sums, dispatches = calls }) => [sums, dispatches]),
    ]),
  ];
  if (everyColumn.some(({ length }) => length !== columns.kernel.length)) throw damaged('its columns differ in length');

  if (fields.runs.some(({ loops }) => loops?.some((loop) => !isWholeLoop(loop, columns.kernel.length)))) {
    throw damaged('a loop does not fit its launches');
  }

  const known = (value: number | undefined) => (value === UNKNOWN ? undefined : value);
  const launches = columns.kernel.map((nameIndex, at): Launch => {
    const kernel = names[nameIndex];
    if (kernel === undefined) throw damaged('a kernel has no name');
    return {
      kernel,
      grid: columns.grid[at] ?? 0,
      workgroup: columns.workgroup[at] ?? 0,
      range: columns.range[at] === UNKNOWN ? undefined : names[columns.range[at] ?? 0],
      rank: columns.rank[at] ?? 0,
      firstNs: columns.firstNs[at] ?? 0,
      vgprs: known(columns.vgprs[at]),
      agprs: known(columns.agprs[at]),
      sgprs: known(columns.sgprs[at]),
      ldsBytes: known(columns.ldsBytes[at]),
      scratchBytes: known(columns.scratchBytes[at]),
    };
  });
  const read = { ...fields, launches };
  const profile = json.version === 1 ? withoutDeadCounters(withoutNegativeCounts(read)) : read;
  // Everything downstream relies on the order, which another program's file may lack.
  const isSorted = launches.every((launch, at) => at === 0 || inStoredOrder(launches[at - 1] as Launch, launch) < 0);
  return isSorted ? profile : { ...profile, ...regroup([profile], (launch) => launch) };
}
