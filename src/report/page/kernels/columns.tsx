// The columns of the kernel table: what each shows, and what it sorts by.
import type { ComponentChildren } from 'preact';
import { describeQuantity } from '../../../metrics/catalog.ts';
import { formatChange, formatFraction, formatPair, formatValue } from '../../numbers.ts';
import { timesOf } from '../../wording/kernels.ts';
import { nearestRoof } from '../../wording/roof.ts';
import { type PageKernel, SIDES, STATUS_SIGNS } from '../data.ts';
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

export const NAME_COLUMN: KernelColumn = {
  title: 'Kernel',
  text: ({ shortName }) => shortName,
  key: ({ shortName }) => shortName.toLowerCase(),
};

export const STATUS_COLUMN: KernelColumn = {
  title: 'Status',
  class: 'wide',
  text: ({ status, flag, codeChanged, after }) =>
    flag?.status ?? (codeChanged && !after?.calls ? 'new code' : status === 'unjudged' ? 'not judged' : status),
  dress: (text, { status, flag }) => <span class={flag?.level ?? status}>{text}</span>,
  key: ({ status, flag }) => WORST_LAST.indexOf(status) + (flag ? WORST_LAST.length : 0),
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
    text: (kernel) => formatPair(timesOf(kernel).before, timesOf(kernel).after, 'ns'),
    key: (kernel) => timesOf(kernel).after ?? timesOf(kernel).before,
  },
  {
    title: 'Change',
    class: 'number',
    text: ({ status, time, flag }) =>
      flag?.change ?? (time ? formatChange(time.change) : status === 'new' || status === 'removed' ? status : ''),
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

const BUILD_FIGURES = {
  vgprs: 'VGPRs',
  agprs: 'AGPRs',
  sgprs: 'SGPRs',
  ldsPerWorkgroup: 'LDS',
  scratchBytes: 'Scratch',
  spills: 'Spills',
  occupancy: 'Waves per CU',
};

/** For kernels that never ran. */
export const buildColumns = (read: ReadFigure) =>
  Object.entries(BUILD_FIGURES).map(
    ([metric, title]): KernelColumn => ({
      title,
      class: ['vgprs', 'spills'].includes(metric) ? 'number' : 'number wide',
      text: ({ place }) => {
        const [before, after] = SIDES.map((side) => read(place, side, metric));
        return formatPair(before === after ? undefined : before, after, describeQuantity(metric).unit);
      },
      key: ({ place }) => read(place, 'after', metric),
    }),
  );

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
