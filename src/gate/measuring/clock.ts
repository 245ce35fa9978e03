// How long the executions of a job take: for the time budget, and to say how much is left.
import ms from 'ms';
import type { Log } from '../../system/log.ts';

export class MeasureClock {
  private readonly started = performance.now();
  private spentMs = 0;
  private done = 0;

  constructor(
    private readonly log: Log,
    private readonly budgetMs: number,
  ) {}

  hasLeft(neededMs: number): boolean {
    return performance.now() - this.started + neededMs <= this.budgetMs;
  }

  /** `expected` counts the executions still to come, this one included. An unclear result can add to it. */
  async step<Result>(what: string, expected: number, execute: () => Promise<Result>): Promise<Result> {
    const left = Math.max(1, expected);
    const estimate = this.done > 0 ? `, about ${ms(Math.max(1000, (left * this.spentMs) / this.done))} left` : '';
    this.log.progress(`Run ${this.done + 1} of ${this.done + left}: ${what}${estimate}`);
    const started = performance.now();
    const result = await execute();
    this.spentMs += performance.now() - started;
    this.done++;
    return result;
  }
}
