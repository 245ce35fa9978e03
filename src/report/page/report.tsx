// The whole page: for each result the verdict, the roofline, the kernels and how they were measured.
import { useMemo, useState } from 'preact/hooks';
import { formatInteger } from '../numbers.ts';
import { joinPhrases, plainText } from '../phrase.ts';
import { factsOf } from '../wording/digest.ts';
import type { PageData, PageKernel, PageSection } from './data.ts';
import { figureReader } from './figures.ts';
import { KernelTable } from './kernel-table.tsx';
import { Roofline } from './roofline.tsx';
import { type Scope, ScopeContext } from './scope.ts';
import { Remarks, Words, WordTable } from './words.tsx';

function Verdict({ section }: { section: PageSection }) {
  const { slowdowns, slowdownCount } = section;
  const unlisted = slowdownCount - slowdowns.rows.length;
  return (
    <header class={`verdict ${section.outcome ?? ''}`}>
      <h1>{section.title}</h1>
      <p class="facts">
        <Words phrase={joinPhrases(factsOf(section), ' · ')} />
      </p>
      <WordTable table={slowdowns} class="slowdowns" />
      {unlisted > 0 && <p class="note">{formatInteger(unlisted)} more are in the table of kernels.</p>}
      <Remarks remarks={section.remarks} />
      {section.output && <pre>{section.output}</pre>}
      {section.notes.map((note) => (
        <p class="note">
          <Words phrase={note} />.
        </p>
      ))}
    </header>
  );
}

function matching(kernels: PageKernel[], query: string): PageKernel[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return kernels;
  return kernels.filter(({ name, shortName, status, after }) => {
    const text = [shortName, status, name, ...(after?.operators ?? []).map((each) => each.name)]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

function Section({ section, id, live }: { section: PageSection; id: string; live: boolean }) {
  const [query, setQuery] = useState('');
  // A new object each time, so that asking for the same kernel again moves to it again.
  const [revealed, setRevealed] = useState<{ place: number }>();
  const scope = useMemo(
    (): Scope => ({
      section,
      live,
      read: figureReader(section.figures),
      anchor: (place) => `${id}-kernel-${place}`,
      reveal: (place) => setRevealed({ place }),
    }),
    [section, id, live],
  );
  const kernels = useMemo(() => matching(section.kernels, query), [section, query]);
  return (
    <ScopeContext.Provider value={scope}>
      <article id={id}>
        <Verdict section={section} />
        {section.kernels.length > 0 && (
          <>
            <Roofline kernels={kernels} />
            <KernelTable kernels={kernels} revealed={revealed} onSearch={setQuery} />
          </>
        )}
        {section.breakdowns.length > 0 && (
          <section>
            <h2>The whole workload</h2>
            {section.breakdowns.map((table) => (
              <WordTable table={table} />
            ))}
          </section>
        )}
        {section.measurement.rows.length > 0 && (
          <section>
            <h2>How it was measured</h2>
            <WordTable table={section.measurement} class="measurement" />
          </section>
        )}
      </article>
    </ScopeContext.Provider>
  );
}

const sectionId = (place: number) => `result-${place + 1}`;

export function Report({ data: { headline, sections }, live }: { data: PageData; live: boolean }) {
  return (
    <>
      {headline && (
        <nav class={`verdict ${sections[0]?.outcome ?? 'error'}`}>
          <h1>{headline.title}</h1>
          <ul>
            {sections.map(({ subject, title }, place) => (
              <li>
                <a href={`#${sectionId(place)}`}>{plainText(subject)}</a>: {title}
              </li>
            ))}
          </ul>
        </nav>
      )}
      {sections.map((section, place) => (
        <Section section={section} id={sectionId(place)} live={live} />
      ))}
      <footer>
        Made by rocprof-gate.{live ? '' : ' Sorting, searching and other views of the roofline need scripts.'}
      </footer>
    </>
  );
}
