// The columns of the kernel table: what each shows, and what it sorts by.
import type { ComponentChildren } from 'preact';
import { formatChange, formatFraction, formatPair, formatValue } from '../../numbers.ts';
import { timePerCall } from '../../wording/kernels.ts';
import { nearestRoof } from '../../wording/roof.ts';
import { type PageKernel, STATUS_SIGNS } from '../data.ts';
import type { ReadFigure } from '../figures.ts';

export interface KernelColumn {
  title: string;
  /** `number` aligns right, and `wide` is left out on a phone. */
  class?: string;
  text: (kernel: PageKernel) => string;
  /** Marks up the text, where it needs that. */
  dress?: (text: string, kernel: PageKernel) => ComponentChildren;
  /** Undefined where the kernel has nothing in this column. */
  key: (kernel: PageKernel, read: ReadFigure) => number | string | undefined;
}

const WORST_LAST: PageKernel['status'][] = ['unjudged', 'unchanged', 'faster', 'removed', 'new', 'unsure', 'slower'];

const timeOf = ({ time, after, before }: PageKernel) => time?.after ?? timePerCall(after ?? before);

export const NAME_COLUMN: KernelColumn = {
  title: 'Kernel',
  text: ({ shortName }) => shortName,
  key: ({ shortName }) => shortName.toLowerCase(),
};

export const STATUS_COLUMN: KernelColumn = {
  title: 'Status',
  class: 'wide',
  text: ({ status }) => (status === 'unjudged' ? 'not judged' : status),
  dress: (text, { status }) => <span class={status}>{text}</span>,
  key: ({ status }) => WORST_LAST.indexOf(status),
};

export const FIGURE_COLUMNS: KernelColumn[] = [
  {
    title: 'Calls',
    class: 'number wide',
    text: ({ before, after }) =>
      formatPair(before?.calls === after?.calls ? undefined : before?.calls, after?.calls, 'count'),
    key: ({ before, after }) => (after ?? before)?.calls,
  },
  {
    title: 'Time per call',
    class: 'number',
    text: (kernel) =>
      formatPair(kernel.time?.before ?? (kernel.after && timePerCall(kernel.before)), timeOf(kernel), 'ns'),
    key: timeOf,
  },
  {
    title: 'Change',
    class: 'number',
    text: ({ status, time }) =>
      time ? formatChange(time.change) : status === 'new' || status === 'removed' ? status : '',
    dress: (text, { status }) =>
      STATUS_SIGNS[status] ? <b class={status}>{`${STATUS_SIGNS[status]} ${text}`}</b> : text,
    key: ({ time }) => time?.change,
  },
  {
    title: 'Time in all',
    class: 'number wide',
    text: ({ after }) => formatValue(after?.totalNs, 'ns'),
    key: ({ after }) => after?.totalNs,
  },
  {
    title: 'Share',
    class: 'number share',
    text: ({ after }) => (after?.share === undefined ? '' : formatFraction(after.share)),
    dress: (text, { after }) => <span style={`--share:${(after?.share ?? 0).toFixed(4)}`}>{text}</span>,
    key: ({ after }) => after?.share,
  },
  {
    title: 'Of roof',
    class: 'number wide',
    text: ({ roof }) => roof,
    key: ({ place }, read) => read(place, 'after', 'percentOfRoof'),
  },
  {
    title: 'Nearest roof',
    class: 'wide',
    text: nearestRoof,
    key: ({ after }) => after?.limiter,
  },
];

export interface Sort {
  column: KernelColumn;
  descending: boolean;
}

export function sorted(kernels: PageKernel[], { column, descending }: Sort, read: ReadFigure): PageKernel[] {
  const keyed = kernels.map((kernel) => ({ kernel, key: column.key(kernel, read) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return a === b ? 0 : a < b === descending ? 1 : -1;
  });
  return keyed.map(({ kernel }) => kernel);
}
