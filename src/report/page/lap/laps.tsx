// Each loop: one lap as a timeline, and where a lap's time went.
import { Choice, useWidth } from '../controls.tsx';
import { useScope } from '../scope.ts';
import { Words, WordTable } from '../words.tsx';
import type { PageLoop } from './pack.ts';
import { Timeline } from './timeline.tsx';

const ZOOMS = [1, 4, 16];

const LEGEND = {
  'call steady': 'a kernel',
  'call slower': 'slower',
  'call unsure': 'unsure',
  'call faster': 'faster',
  'call new': 'new',
  'call removed': 'removed',
  copy: 'a copy',
  idle: 'idle',
};

export function Laps({ loops }: { loops: PageLoop[] }) {
  const { section, live, address, keyOf } = useScope();
  const { box, width } = useWidth();
  const zoom = ZOOMS.find((each) => `${each}` === address.get(keyOf('zoom'))) ?? 1;
  const hasTimeline = ({ tracks }: PageLoop) => Boolean(tracks.before ?? tracks.after);
  const shown = new Set(['call steady', 'copy', 'idle', ...section.kernels.map(({ status }) => `call ${status}`)]);
  const [first, ...others] = loops.map((loop) => (
    <>
      <h3>
        <Words phrase={loop.title} />
      </h3>
      {hasTimeline(loop) && (
        <>
          <Timeline tracks={loop.tracks} width={zoom * width} />
          <p class="note signs">
            {Object.entries(LEGEND).map(
              ([name, meaning]) =>
                shown.has(name) && (
                  <span>
                    <svg class={name} viewBox="0 0 16 16" aria-hidden="true">
                      <rect y={name === 'copy' ? 4 : 0} width={16} height={name === 'copy' ? 8 : 16} />
                    </svg>
                    {meaning}
                  </span>
                ),
            )}
            <span>
              Kernels that overlap are on separate rows. Each side is one typical lap, or the step that holds several.
            </span>
          </p>
        </>
      )}
      <WordTable table={loop.table} class="amounts" />
    </>
  ));
  return (
    <section ref={box}>
      <div class="bar">
        <h2>One lap</h2>
        {live && loops.some(hasTimeline) && (
          <Choice
            label="Zoom"
            options={ZOOMS.map((each) => `${each}×`)}
            chosen={`${zoom}×`}
            onChoose={(place) => address.change({ [keyOf('zoom')]: place > 0 ? `${ZOOMS[place]}` : '' })}
          />
        )}
      </div>
      {first}
      {others.length > 0 && (
        <details>
          <summary>Other loops ({others.length})</summary>
          {others}
        </details>
      )}
    </section>
  );
}
