import type { Outcome } from '../../compare/result.ts';
import { shortDigest } from '../../digest.ts';
import type { Phrase, Table } from '../phrase.ts';
import type { KernelIndex } from './kernels.ts';

export interface Remark {
  level: 'fail' | 'unsure' | 'warn' | 'info';
  phrase: Phrase;
}

export const REMARK_MARKS = { fail: '❌', unsure: '❔', warn: '⚠️', info: 'ℹ️' } as const;

export interface Headline {
  mark: string;
  /** The answer. It never holds a user's text. */
  title: string;
}

/** All that is said about one result or profile, in the order that it is read. Every format shows the same digest. */
export interface Digest extends Headline {
  /** Absent for a profile. */
  outcome?: Outcome;
  /** The workload and its GPU. */
  subject: Phrase;
  /** Tells it from the other results of its report, in addresses. */
  key: string;
  facts: Phrase[];
  /** Worst first. */
  table: Table;
  /** What the table's signs mean. */
  legend: Phrase[];
  /** Worst first. */
  remarks: Remark[];
  /** How many of the remarks stand before the table, since they cost more than anything in it. */
  leading: number;
  /** The lines of an error after its first. */
  output?: string;
  notes: Phrase[];
  index: KernelIndex;
}

/** It depends on names alone, so a link holds in every page that has them, whatever else is there. */
export const kernelId = ({ key, index }: Digest, place: number) => shortDigest(key, index.kernels[place]?.name ?? '');

/** The part of an address after `#`, which is also the id of the kernel's row, so that it works with scripts off. */
export const kernelAnchor = (id: string) => `kernel=${id}`;

export const factsOf = ({ subject, facts }: Pick<Digest, 'subject' | 'facts'>) =>
  subject.length > 0 ? [subject, ...facts] : facts;
