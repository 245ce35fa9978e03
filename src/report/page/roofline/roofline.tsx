// The roofline's controls, legend and notes.
import { useMemo } from 'preact/hooks';
import { MEMORY_LEVELS, type MemoryLevel } from '../../../metrics/catalog.ts';
import { formatInteger, plural } from '../../numbers.ts';
import { Choice, useWidth } from '../controls.tsx';
import { hasMoved, type PageKernel, STATUS_SIGNS } from '../data.ts';
import { useScope } from '../scope.ts';
import type { Point } from './marks.tsx';
import { RooflinePlot } from './plot.tsx';
import { bestWork, positionOf, type View, WORKS } from './views.ts';

/** More points than this hide each other and slow the page. A search narrows them. */
const MOST_POINTS = 600;
const LEVELS = Object.keys(MEMORY_LEVELS) as MemoryLevel[];

const CEILING_SOURCES = {
  machine: 'Ceilings were measured on this machine.',
  table: 'Ceilings were measured on another card of this model.',
  estimate: 'Ceilings are estimates.',
};

function Chart({ kernels, first, levels }: { kernels: PageKernel[]; first: View; levels: MemoryLevel[] }) {
  const { section, read, live, address, keyOf } = useScope();
  const { box, width } = useWidth();
  const works = useMemo(
    () =>
      WORKS.filter((work) =>
        section.kernels.some((kernel) => levels.some((level) => positionOf(kernel, 'after', { level, work }, read))),
      ),
    [section, levels, read],
  );
  const view: View = {
    level: levels.find((level) => level === address.get(keyOf('level'))) ?? first.level,
    work: works.find(({ metric }) => metric === address.get(keyOf('work'))) ?? first.work,
  };
  const points = kernels.flatMap((kernel): Point[] => {
    const at = positionOf(kernel, 'after', view, read);
    return at ? [{ kernel, at, from: hasMoved(kernel) ? positionOf(kernel, 'before', view, read) : undefined }] : [];
  });
  const drawn = points.slice(0, MOST_POINTS);
  const statuses = new Set<string>(drawn.map(({ kernel }) => kernel.status));
  const missing = kernels.length - points.length;
  const source = section.devices.after?.ceilingsSource;
  const notes = [
    source ? CEILING_SOURCES[source] : 'The ceilings of this GPU are unknown; the ceilings setting supplies them.',
    missing > 0 && `Not drawn, for lack of such work or its counters: ${plural(missing, 'kernel')}.`,
    points.length > drawn.length &&
      `The first ${MOST_POINTS} of ${formatInteger(points.length)} are drawn; a search narrows them.`,
    drawn.some(({ kernel }) => kernel.fromBaseline?.length) &&
      "Counters that were not collected again are the baseline's.",
  ];
  return (
    <section ref={box}>
      <div class="bar">
        <h2>
          Roofline <small>{section.deviceLabel}</small>
        </h2>
        {live && (
          <>
            <Choice
              label="Memory level"
              options={levels.map((level) => MEMORY_LEVELS[level])}
              chosen={MEMORY_LEVELS[view.level]}
              onChoose={(place) => address.change({ [keyOf('level')]: levels[place] })}
            />
            <Choice
              label="Precision"
              options={works.map(({ label }) => label)}
              chosen={view.work.label}
              onChoose={(place) => address.change({ [keyOf('work')]: works[place]?.metric })}
            />
          </>
        )}
      </div>
      <RooflinePlot points={drawn} view={view} width={width} />
      <p class="note legend">
        {Object.entries(STATUS_SIGNS).map(
          ([status, sign]) => statuses.has(status) && <b class={status}>{`${sign} ${status} `}</b>,
        )}
        {drawn.some(({ from }) => from) && 'Arrows start at the baseline. '}
        Larger marks take more of the GPU's time. {notes.filter(Boolean).join(' ')}
      </p>
    </section>
  );
}

export function Roofline({ kernels }: { kernels: PageKernel[] }) {
  const { section, read } = useScope();
  const views = useMemo(() => {
    const levels = LEVELS.filter((level) =>
      section.kernels.some(({ place, after }) => after?.totalNs && read(place, 'after', `${level}Bytes`)),
    );
    // The arrow of the worst kernel says most at the level that now bounds it.
    const worst = section.kernels.find(({ status }) => status === 'slower');
    const level = levels.find((each) => each === worst?.after?.limiter) ?? levels[0];
    const work = level && bestWork(section.kernels, level, read);
    return work && { levels, first: { level, work } };
  }, [section, read]);
  if (views) return <Chart kernels={kernels} {...views} />;
  return (
    <section>
      <h2>Roofline</h2>
      <p class="note">
        No roofline can be drawn, since no counters of memory traffic were collected. <code>counters: roofline</code>{' '}
        collects them.
      </p>
    </section>
  );
}
