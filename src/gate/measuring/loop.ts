// The only loop. Each collector says what it wants next, and the step with the first purpose is taken.
import { sumBy } from '../../collections.ts';
import type { Outlook } from '../../compare/outlook.ts';
import { PURPOSES, type Situation, type Step } from '../../measure/collectors/collector.ts';
import type { Side } from '../../measure/side.ts';
import type { MeasureClock } from './clock.ts';

interface Judging {
  record: boolean;
  /** Called once, when each side has a timing run. Resolves to what judges them from then on. */
  begin(): Promise<{ hasBaseline: boolean; outlook(): Outlook }>;
}

const urgency = ({ purpose }: Step) => PURPOSES.indexOf(purpose);

/** Before the first run nothing has moved. */
const UNMEASURED: Outlook = {
  verdict: 'no-baseline',
  isUnsettled: false,
  looksSlower: false,
  hasMoved: false,
  lacksCounters: false,
};

export async function runLoop(sides: Side[], clock: MeasureClock, { record, begin }: Judging): Promise<void> {
  let judged: Awaited<ReturnType<Judging['begin']>> | undefined;
  for (let round = 0; ; round++) {
    const untimed = sides.filter(({ profile }) => profile.runs.length === 0);
    if (untimed.length === 0) judged ??= await begin();
    // Judging takes time, and most steps are wanted whatever it says.
    let outlook: Outlook | undefined;
    const situation: Situation = {
      record,
      hasBaseline: judged?.hasBaseline ?? false,
      canAffordRun: clock.hasLeft(sumBy(sides, ({ profile }) => profile.runs.at(-1)?.wallNs ?? 0) / 1e6),
      get outlook() {
        outlook ??= judged?.outlook() ?? UNMEASURED;
        return outlook;
      },
    };

    // The order flips each round, so that drift favours neither side.
    const wishes = (round % 2 === 0 ? sides : sides.toReversed()).map((side) => ({
      side,
      steps: side.collectors.flatMap((each) => each.next?.(situation) ?? []).sort((a, b) => urgency(a) - urgency(b)),
    }));
    const steps = wishes.flatMap((wish) => wish.steps);
    if (steps.length === 0) return;
    const first = Math.min(...steps.map(urgency));
    let expected = sumBy(steps, ({ executions }) => executions);
    for (const { side, steps } of wishes) {
      const [step] = steps;
      if (!step || urgency(step) > first || (untimed.length > 0 && !untimed.includes(side))) continue;
      const { label } = side.naming;
      await clock.step(label ? `${step.label} of ${label}` : step.label, expected--, step.take);
    }
  }
}
