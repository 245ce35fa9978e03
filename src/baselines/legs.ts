// The jobs of a matrix share a workload name, and GitHub does not tell an action which one it is in. A changed command
// must keep its baseline while a sibling's must never be used, and the store shows which is which: siblings record
// the same commit.
import { groupBy } from '../collections.ts';
import { type Leg, NO_LEG, type StoredRecord, UNKNOWN } from './layout.ts';

const keyOf = ({ job, inputs }: Leg) => `${job}-${inputs}`;

export const sameLeg = (a: Leg, b: Leg) => keyOf(a) === keyOf(b);

/** Job names alone differ between workflows that measure one thing, so they count only within a run. */
const areSiblings = (a: StoredRecord, b: StoredRecord) =>
  a.leg.inputs !== b.leg.inputs || (a.run === b.run && a.leg.job !== b.leg.job);

/** Of one workload's records in one environment, nearest first: those that this leg may be compared with. */
export function recordsOfLeg(records: StoredRecord[], leg: Leg): { own: StoredRecord[]; inMatrix: boolean } {
  const fromWorkflows = records.filter((record) => !sameLeg(record.leg, NO_LEG));
  const commits = [...groupBy(fromWorkflows, (record) => record.commit).values()];
  const withSiblings = commits.flatMap((group) => group.filter((a) => group.some((b) => areSiblings(a, b))));
  const matrixLegs = new Set(withSiblings.map((record) => keyOf(record.leg)));
  const isOfMatrix = (record: { leg: Leg }) => matrixLegs.has(keyOf(record.leg));

  // The nearest commit alone would mislead while its other jobs are still running.
  const inMatrix = [{ leg }, ...commits.slice(0, 2).flat()].some(isOfMatrix);
  if (!inMatrix) return { own: records.filter((record) => !isOfMatrix(record)), inMatrix };

  const ofLeg = (wanted: Leg) => records.filter((record) => sameLeg(record.leg, wanted));
  const exact = ofLeg(leg);
  if (exact.length > 0 || leg.job === UNKNOWN) return { own: exact, inMatrix };

  // The command has changed, but the job's name still tells which it is, unless the job has several such steps.
  const [nearest, ...older] = records.filter((record) => record.leg.job === leg.job);
  if (!nearest || older.some((each) => each.commit === nearest.commit && areSiblings(each, nearest))) {
    return { own: [], inMatrix };
  }
  return { own: ofLeg(nearest.leg), inMatrix };
}
