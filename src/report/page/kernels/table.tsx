// The sortable, searchable table of kernels, whose rows open to their details.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatInteger } from '../../numbers.ts';
import { kernelAnchor } from '../../wording/digest.ts';
import { roofNotes } from '../../wording/roof.ts';
import { Search } from '../controls.tsx';
import type { PageKernel } from '../data.ts';
import { setOpen, useScope } from '../scope.ts';
import { buildColumns, FIGURE_COLUMNS, NAME_COLUMN, type Sort, STATUS_COLUMN, sorted } from './columns.tsx';
import { Head, OtherKernels, Row } from './rows.tsx';

/** A browser takes over a second to lay out thousands of rows, so they come a page at a time. */
const PAGE_ROWS = 100;
/** With scripts off, this many rows have details. */
const STATIC_ROWS = 20;

/** `kernels` are those that match the search. */
export function KernelTable({ kernels }: { kernels: PageKernel[] }) {
  const scope = useScope();
  const { section, read, live, address, keyOf } = scope;
  const [limit, setLimit] = useState(live ? PAGE_ROWS : STATIC_ROWS);
  const columns = useMemo(
    () => [
      ...(section.judged ? [STATUS_COLUMN] : []),
      ...(section.isBuild ? buildColumns(read) : FIGURE_COLUMNS).filter(({ key }) =>
        section.kernels.some((kernel) => key(kernel, read) !== undefined),
      ),
    ],
    [section, read],
  );
  const order = address.get(keyOf('sort')) ?? '';
  const sort = useMemo((): Sort | undefined => {
    const column = [NAME_COLUMN, ...columns].find(({ title }) => title === order.replace(/^-/, ''));
    return column && { column, descending: order.startsWith('-') };
  }, [columns, order]);
  const setSort = ({ column, descending }: Sort) =>
    address.change({ [keyOf('sort')]: (descending ? '-' : '') + column.title });
  const ordered = useMemo(() => (sort ? sorted(kernels, sort, read) : kernels), [kernels, sort, read]);

  const opened = address.getAll('kernel');
  const named = section.kernels.filter(({ id }) => opened.includes(id));
  // A link can lead to a kernel that is on a later page or does not match the search.
  const shown = [...new Set([...ordered.slice(0, limit), ...named])];
  const [first, second] = section.kernels;
  const isOpen = (kernel: PageKernel) =>
    named.includes(kernel) ||
    (kernel === first &&
      Boolean(first.flag || first.remarks || !second) &&
      !address.getAll('closed').includes(first.id));
  useLayoutEffect(() => {
    const target = named.find(({ id }) => id === opened.at(-1));
    const row = target && document.getElementById(kernelAnchor(target.id));
    row?.querySelector('button')?.focus({ preventScroll: true });
    // After the charts above have taken their size.
    requestAnimationFrame(() => row?.scrollIntoView());
  }, [address.arrivals]);

  const largestShare = section.kernels.reduce((most, { after }) => Math.max(most, after?.share ?? 0), 0);
  const rest = ordered.slice(limit);
  return (
    <section style={`--largest-share:${largestShare || 1}`}>
      <div class="bar">
        <h2>Kernels</h2>
        {live && (
          <>
            <output>{`${formatInteger(kernels.length)} of ${formatInteger(section.kernels.length)}`}</output>
            <Search
              label="Search names and operators"
              query={address.get(keyOf('search')) ?? ''}
              onSearch={(query) => address.change({ [keyOf('search')]: query, kernel: [] }, 'replace')}
            />
          </>
        )}
      </div>
      <table class={section.judged ? 'kernels judged' : 'kernels'}>
        <Head columns={columns} sort={sort} onSort={live ? setSort : undefined} />
        {shown.map((kernel) => (
          <Row
            key={kernel.place}
            kernel={kernel}
            columns={columns}
            open={isOpen(kernel)}
            onToggle={() => setOpen(scope, kernel, !isOpen(kernel))}
          />
        ))}
      </table>
      {rest.length > 0 &&
        (live ? (
          <button type="button" class="boxed more" onClick={() => setLimit(2 * limit)}>
            Show {formatInteger(Math.min(limit, rest.length))} more
          </button>
        ) : (
          <OtherKernels kernels={rest} columns={columns} />
        ))}
      {!section.isBuild && (
        <p class="note">Time per call is after warm-up. Time in all, shares, rates and roofs include it.</p>
      )}
      {roofNotes(shown.map(({ roof }) => roof)).map((note) => (
        <p class="note">{note}.</p>
      ))}
    </section>
  );
}
