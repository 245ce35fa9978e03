// A collector gathers one kind of evidence for one side, in executions of its own or by riding along on another's.
import type { Outlook } from '../../compare/outlook.ts';
import type { Execution, Recording } from '../execute.ts';
import type { Side } from '../side.ts';

/** Names an execution's folder. A `run` is a timing run, and a `pass` collects counters. */
export type Kind = 'run' | 'pass' | 'host' | 'samples';

/** The loop serves these in order: what every verdict needs, what may settle a doubt, and what explains a change. */
export const PURPOSES = ['judge', 'settle', 'explain'] as const;

/** What the job knows, once each side has had a timing run. */
export interface Situation {
  readonly outlook: Outlook;
  /** The profile will be a baseline, so it needs all the evidence that later jobs may ask of it. */
  record: boolean;
  hasBaseline: boolean;
  /** One more execution of each side fits the time budget. */
  canAffordRun: boolean;
}

/** The execution that a collector wants next. */
export interface Step {
  label: string;
  purpose: (typeof PURPOSES)[number];
  /** How many it expects to want, this one included. */
  executions: number;
  /** Calls the side's `execute`, and adds what it learns to the side's profile. */
  take(): Promise<void>;
}

export interface Rider extends Recording {
  /** Called if the execution succeeded. A UserError becomes a warning, and the execution stands. */
  read(execution: Execution): void | Promise<void>;
}

export interface Collector {
  /** Asked before every step of the loop, so it must change nothing. */
  next?(situation: Situation): Step | undefined;
  /** Asked before each of the side's executions. */
  rideAlong?(kind: Kind): Rider | undefined;
}

export type MakeCollector = (side: Side) => Collector;
