// Student's t distribution.
import { bisect } from 'simple-statistics';
import { entry } from '../collections.ts';

/** Beyond this it differs from the normal distribution by less than the noise is known. */
const MOST_FREEDOM = 200;

/** The chance of exceeding √freedom × tan(angle). For whole degrees of freedom it is a finite series. */
function tailAt(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cos = Math.cos(angle);
  let [sum, term] = [0, isOdd ? cos : 1];
  for (let power = Number(isOdd); power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  const inside = isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
  return (1 - inside) / 2;
}

const known = new Map<number, Map<number, number>>();

function wholeQuantile(tail: number, freedom: number): number {
  const angle = () => bisect((each) => tailAt(each, freedom) - tail, 0, Math.PI / 2, 100, 1e-12);
  return entry(
    entry(known, tail, () => new Map<number, number>()),
    freedom,
    () => Math.sqrt(freedom) * Math.tan(angle()),
  );
}

/** The value that is exceeded with this chance, which is below a half. */
export function tQuantile(tail: number, freedom: number): number {
  const bounded = Math.min(MOST_FREEDOM, Math.max(1, freedom));
  const lower = Math.floor(bounded);
  // Its logarithm is nearly linear in the reciprocal.
  const between = (1 / lower - 1 / bounded) * lower * (lower + 1);
  return wholeQuantile(tail, lower) ** (1 - between) * wholeQuantile(tail, lower + 1) ** between;
}
