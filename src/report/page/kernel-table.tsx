// The sortable, searchable table of kernels, whose rows open to their details.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatInteger } from '../numbers.ts';
import { BORROWED_MARK, BORROWED_NOTE } from '../wording/kernels.ts';
import type { PageKernel } from './data.ts';
import { FIGURE_COLUMNS, type Sort, STATUS_COLUMN, sorted } from './kernel-columns.tsx';
import { Head, OtherKernels, Row } from './kernel-rows.tsx';
import { useScope } from './scope.ts';

/** A browser takes over a second to lay out thousands of rows, so they come a page at a time. */
const PAGE_ROWS = 100;
/** With scripts off, this many rows have details. */
const STATIC_ROWS = 20;

interface Props {
  /** Those that match the search. */
  kernels: PageKernel[];
  revealed?: { place: number };
  onSearch: (query: string) => void;
}

export function KernelTable({ kernels, revealed, onSearch }: Props) {
  const { section, read, live, anchor } = useScope();
  const [sort, setSort] = useState<Sort>();
  const [limit, setLimit] = useState(live ? PAGE_ROWS : STATIC_ROWS);
  const [open, setOpen] = useState(() => {
    const [first, second] = section.kernels;
    return new Set(first && (first.remarks || !second) ? [first.place] : []);
  });
  const columns = useMemo(
    () => [
      ...(section.judged ? [STATUS_COLUMN] : []),
      ...FIGURE_COLUMNS.filter(({ key }) => section.kernels.some((kernel) => key(kernel, read) !== undefined)),
    ],
    [section, read],
  );
  const ordered = useMemo(() => (sort ? sorted(kernels, sort, read) : kernels), [kernels, sort, read]);
  const shown = ordered.slice(0, limit);
  // A link can lead to a kernel that is on a later page or does not match the search.
  const [linked, setLinked] = useState<{ kernel?: PageKernel }>({});
  if (linked.kernel && !shown.includes(linked.kernel)) shown.push(linked.kernel);
  useEffect(() => {
    if (!revealed) return;
    setOpen((places) => new Set(places).add(revealed.place));
    setLinked({ kernel: section.kernels.find(({ place }) => place === revealed.place) });
  }, [revealed, section]);
  useEffect(() => {
    const row = linked.kernel && document.getElementById(anchor(linked.kernel.place));
    row?.querySelector('button')?.focus({ preventScroll: true });
    row?.scrollIntoView();
  }, [linked, anchor]);

  const toggle = (place: number) =>
    setOpen((places) => new Set(places.has(place) ? [...places].filter((each) => each !== place) : [...places, place]));
  const search = (query: string) => {
    setLinked({});
    onSearch(query);
  };
  const largestShare = section.kernels.reduce((most, { after }) => Math.max(most, after?.share ?? 0), 0);
  const rest = ordered.slice(limit);
  return (
    <section style={`--largest-share:${largestShare || 1}`}>
      <div class="bar">
        <h2>Kernels</h2>
        {live && (
          <>
            <output>{`${formatInteger(kernels.length)} of ${formatInteger(section.kernels.length)}`}</output>
            <input
              type="search"
              aria-label="Search kernels"
              placeholder="Search names and operators"
              onInput={(event) => search(event.currentTarget.value)}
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
            open={open.has(kernel.place)}
            onToggle={() => toggle(kernel.place)}
          />
        ))}
      </table>
      {rest.length > 0 &&
        (live ? (
          <button type="button" class="more" onClick={() => setLimit(2 * limit)}>
            Show {formatInteger(Math.min(limit, rest.length))} more
          </button>
        ) : (
          <OtherKernels kernels={rest} columns={columns} />
        ))}
      {shown.some(({ roof }) => roof.endsWith(BORROWED_MARK)) && <p class="note">{BORROWED_NOTE}.</p>}
    </section>
  );
}
