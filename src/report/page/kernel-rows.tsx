// The heading and the rows of the kernel table.
import { plural } from '../numbers.ts';
import type { PageKernel } from './data.ts';
import { type KernelColumn, NAME_COLUMN, type Sort } from './kernel-columns.tsx';
import { KernelDetail } from './kernel-detail.tsx';
import { useScope } from './scope.ts';

const cells = (columns: KernelColumn[], kernel: PageKernel) =>
  columns.map((column) => <td class={column.class}>{column.cell(kernel)}</td>);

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
  const { live, anchor } = useScope();
  const id = anchor(kernel.place);
  return (
    <tbody id={id} class={open ? 'open' : undefined}>
      <tr>
        <td>
          {live ? (
            <button type="button" class="opener" aria-expanded={open} onClick={onToggle}>
              {NAME_COLUMN.cell(kernel)}
            </button>
          ) : (
            <a class="opener" href={`#${id}`}>
              {NAME_COLUMN.cell(kernel)}
            </a>
          )}
        </td>
        {cells(columns, kernel)}
      </tr>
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

export function OtherKernels({ kernels, columns }: { kernels: PageKernel[]; columns: KernelColumn[] }) {
  const all = [NAME_COLUMN, ...columns];
  return (
    <details>
      <summary>{plural(kernels.length, 'more kernel')}, whose details need scripts</summary>
      <table class="kernels">
        <Head columns={columns} />
        <tbody>
          {kernels.map((kernel) => (
            <tr>{cells(all, kernel)}</tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
