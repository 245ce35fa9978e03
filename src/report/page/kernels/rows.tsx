// The heading and the rows of the kernel table.

import { plural } from '../../numbers.ts';
import { table } from '../../table.ts';
import { kernelAnchor } from '../../wording/digest.ts';
import type { PageKernel } from '../data.ts';
import { useScope } from '../scope.ts';
import { Remarks } from '../words.tsx';
import { type KernelColumn, NAME_COLUMN, type Sort } from './columns.tsx';
import { KernelDetail } from './detail.tsx';

export function Head({
  columns,
  sort,
  onSort,
}: {
  columns: KernelColumn[];
  sort?: Sort;
  onSort?: (sort: Sort) => void;
}) {
  const heading = (column: KernelColumn) => {
    const current = sort?.column === column;
    const descending = current ? !sort.descending : column !== NAME_COLUMN;
    return (
      <th class={column.class} aria-sort={current ? (sort.descending ? 'descending' : 'ascending') : undefined}>
        {onSort ? (
          <button type="button" onClick={() => onSort({ column, descending })}>
            {column.title}
          </button>
        ) : (
          column.title
        )}
      </th>
    );
  };
  return (
    <thead>
      <tr>{[NAME_COLUMN, ...columns].map(heading)}</tr>
    </thead>
  );
}

export function Row(props: { kernel: PageKernel; columns: KernelColumn[]; open: boolean; onToggle: () => void }) {
  const { kernel, columns, open, onToggle } = props;
  const { live } = useScope();
  const { flag } = kernel;
  const id = kernelAnchor(kernel.id);
  return (
    <tbody id={id} class={open ? 'open' : undefined}>
      <tr>
        <td>
          {live ? (
            <button type="button" class="opener" aria-expanded={open} onClick={onToggle}>
              <code>{kernel.shortName}</code>
            </button>
          ) : (
            <a class="opener" href={`#${id}`}>
              <code>{kernel.shortName}</code>
            </a>
          )}
        </td>
        {columns.map(({ class: name, text, dress }) => (
          <td class={name}>{dress ? dress(text(kernel), kernel) : text(kernel)}</td>
        ))}
      </tr>
      {flag && flag.phrase.length > 0 && (
        <tr class="why">
          <td colSpan={columns.length + 1}>
            <Remarks remarks={[flag]} />
          </td>
        </tr>
      )}
      {(open || !live) && (
        <tr class="detail">
          <td colSpan={columns.length + 1}>
            <KernelDetail kernel={kernel} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** Plain text, since thousands of table rows would slow the page even where its script replaces them. */
export function OtherKernels({ kernels, columns }: { kernels: PageKernel[]; columns: KernelColumn[] }) {
  const all = [NAME_COLUMN, ...columns];
  const rows = [all.map(({ title }) => title), ...kernels.map((kernel) => all.map(({ text }) => text(kernel)))];
  const figures = all.flatMap((column, place) => (column.class?.includes('number') ? [place] : []));
  return (
    <details>
      <summary>{plural(kernels.length, 'more kernel')}, whose details need scripts</summary>
      <pre class="listing">{table(rows, figures)}</pre>
    </details>
  );
}
