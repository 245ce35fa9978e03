// What a page is drawn from. It is embedded in the file, so the same components draw it here and in the browser.

import type { KernelComparison } from '../../compare/comparison.ts';
import type { Outcome } from '../../compare/result.ts';
import type { Device } from '../../hardware/device.ts';
import type { CodeSummary } from '../../metrics/code.ts';
import type { KernelSummary } from '../../metrics/summary.ts';
import type { Phrase, Table } from '../phrase.ts';
import type { Headline, Remark } from '../wording/digest.ts';
import type { Flag } from '../wording/flags.ts';
import type { Judged } from '../wording/usage.ts';
import type { PackedFigures } from './figures.ts';
import type { PageLoop } from './lap/pack.ts';

export const SIDES = ['before', 'after'] as const;
export type Side = (typeof SIDES)[number];
export type PageSide = Omit<KernelSummary, 'name' | 'counters' | 'counterDispatches' | 'metrics' | keyof CodeSummary>;

export interface PageCode {
  tables: Table[];
  diff?: string;
}

/** Parallel lists, oldest first. `commits` are places in the section's list; `steps` and `outliers`, in these. */
export interface PageHistory {
  ns: number[];
  commits: number[];
  steps: number[];
  outliers: number[];
}

export interface PageKernel
  extends Pick<KernelComparison, 'name' | 'status' | 'fromBaseline' | 'time' | 'codeChanged'> {
  /** Among the kernels of its section. */
  place: number;
  /** In the address. */
  id: string;
  shortName: string;
  formerName?: string;
  before?: PageSide;
  after?: PageSide;
  roof: string;
  flag?: Flag;
  remarks?: Remark[];
  judgedShapes?: Judged['shapes'];
  code?: PageCode;
  history?: PageHistory;
}

export interface PageSection {
  title: string;
  outcome?: Outcome;
  subject: Phrase;
  facts: Phrase[];
  /** The worst slowdowns, and how many there are in all. */
  slowdowns: Table;
  slowdownCount: number;
  remarks: Remark[];
  leading: number;
  output?: string;
  notes: Phrase[];
  /** There is a baseline whose kernels were judged. */
  judged: boolean;
  devices: Partial<Record<Side, Device>>;
  deviceLabel: string;
  /** Those with findings first, worst first, then the longest. */
  kernels: PageKernel[];
  loops: PageLoop[];
  /** Its kernels were read from binaries, and never ran. */
  isBuild: boolean;
  figures: PackedFigures;
  commits: string[];
  /** Operators, ranks and host calls of the whole workload, and how it was measured. */
  breakdowns: Table[];
  measurement: Table;
}

export interface PageData {
  /** Over several results. */
  headline?: Headline;
  sections: PageSection[];
}

/** Each way of moving has a shape of its own, so that none rests on colour. */
export const STATUS_SIGNS: Partial<Record<PageKernel['status'], string>> = { slower: '▲', unsure: '◆', faster: '▼' };

export const hasMoved = ({ status }: PageKernel) => status in STATUS_SIGNS;
