// What changed in a kernel's machine code that can make it slower, most likely first, in its author's words.
import type { CodeFigures } from '../../profile/code.ts';
import type { Mix, MixClass } from '../../profile/mix.ts';
import type { Cause } from '../comparison.ts';

/** Compilers move small counts about for no reason. */
const NOTABLE = 1.25;

export const MIX_CAUSES =
  'lost matrix instructions, narrower loads, more waits or barriers, conversions to double and spills inside a loop';

const cause = (metric: string, text: string, before: number, after: number): Cause => ({ metric, text, before, after });

function fromFigures(before: CodeFigures, after: CodeFigures): Cause[] {
  const spills = after.spills > before.spills;
  const why = spills ? 'register spills to scratch' : 'more scratch, for a private array or a call stack';
  return [
    ...(after.scratchBytes > before.scratchBytes
      ? [cause('scratchBytes', why, before.scratchBytes, after.scratchBytes)]
      : []),
    ...(spills ? [cause('spills', 'more registers spilled', before.spills, after.spills)] : []),
  ];
}

function fromMix(before: Mix, after: Mix, spills: boolean): { grave: Cause[]; lesser: Cause[] } {
  const counted = (kind: MixClass, text: string, holds: (was: number, now: number) => boolean) => {
    const [was, now] = [before[kind] ?? 0, after[kind] ?? 0];
    return holds(was, now) ? [cause(kind, text, was, now)] : [];
  };
  // Unrolling multiplies every count, so each must also move against the work around it.
  const growthOf = (...kinds: MixClass[]) => {
    const [was = 1, now = 1] = [before, after].map(
      (mix) => kinds.reduce((sum, kind) => sum + (mix[kind] ?? 0), 0) || 1,
    );
    return now / was;
  };
  const more = (kind: MixClass, text: string, least = 1, work = growthOf('instructions')) =>
    counted(kind, text, (was, now) => now >= was + least && now >= NOTABLE * was * Math.max(1, work));
  const narrower = (kind: 'loads' | 'stores', bytes: MixClass, metric: string) => {
    const [was = 0, now = 0] = [before, after].map((mix) => (mix[bytes] ?? 0) / (mix[kind] ?? 0));
    return was >= NOTABLE * now ? [cause(metric, `narrower global ${kind}, in bytes for each lane`, was, now)] : [];
  };
  const memory = growthOf('loads', 'stores', 'lds', 'atomics');
  return {
    grave: [
      ...more('scratchInLoops', spills ? 'spills inside a loop' : 'scratch accesses inside a loop'),
      ...counted(
        'matrix',
        'matrix instructions (MFMA) lost',
        (was, now) => 2 * now < was * Math.min(1, growthOf('instructions')),
      ),
    ],
    lesser: [
      ...more('toDouble', 'conversions to double, as from a literal without its f'),
      ...narrower('loads', 'loadBytes', 'loadWidth'),
      ...narrower('stores', 'storeBytes', 'storeWidth'),
      ...more('barriers', 'more barriers'),
      ...more('atomics', 'more global atomics'),
      ...more('divisions', 'more divisions'),
      ...more('calls', 'more calls that are not inlined'),
      ...more('waits', 'more waits for memory', 3, memory),
    ],
  };
}

/** `grave` causes bring others with them, so they go before what counters show. */
export function codeCauses(before: CodeFigures, after: CodeFigures): { grave: Cause[]; lesser: Cause[] } {
  const mix = before.mix && after.mix ? fromMix(before.mix, after.mix, after.spills > 0) : undefined;
  return { grave: [...fromFigures(before, after), ...(mix?.grave ?? [])], lesser: mix?.lesser ?? [] };
}
