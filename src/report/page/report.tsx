// The whole page: for each result the verdict, the roofline, the kernels and how they were measured.
import { useMemo } from 'preact/hooks';
import { formatInteger } from '../numbers.ts';
import { joinPhrases, plainText } from '../phrase.ts';
import { factsOf } from '../wording/digest.ts';
import { type Address, useAddress } from './address.ts';
import { matching } from './controls.tsx';
import type { PageData, PageKernel, PageSection } from './data.ts';
import { figureReader } from './figures.ts';
import { STATUS_COLUMN } from './kernels/columns.tsx';
import { KernelTable } from './kernels/table.tsx';
import { Laps } from './lap/laps.tsx';
import { Roofline } from './roofline/roofline.tsx';
import { type Scope, ScopeContext } from './scope.ts';
import { Remarks, Words, WordTable } from './words.tsx';

function Verdict({ section }: { section: PageSection }) {
  const { slowdowns, slowdownCount, remarks, leading } = section;
  const unlisted = slowdownCount - slowdowns.rows.length;
  return (
    <header class={`verdict ${section.outcome ?? ''}`}>
      <h1>{section.title}</h1>
      <p class="facts">
        <Words phrase={joinPhrases(factsOf(section), ' · ')} />
      </p>
      <Remarks remarks={remarks.slice(0, leading)} />
      <WordTable table={slowdowns} class="slowdowns stacked" />
      {unlisted > 0 && <p class="note">{formatInteger(unlisted)} more are in the table of kernels.</p>}
      <Remarks remarks={remarks.slice(leading)} />
      {section.output && <pre>{section.output}</pre>}
      {section.notes.map((note) => (
        <p class="note">
          <Words phrase={note} />.
        </p>
      ))}
    </header>
  );
}

const sectionId = (place: number) => `result=${place + 1}`;

function Section(props: { section: PageSection; place: number; live: boolean; address: Address }) {
  const { section, place, live, address } = props;
  const indexes = useMemo(
    () => ({
      read: figureReader(section.figures),
      byPlace: new Map(section.kernels.map((kernel) => [kernel.place, kernel])),
    }),
    [section],
  );
  const keyOf = (choice: string) => (place === 0 ? choice : `${choice}${place + 1}`);
  const scope: Scope = { section, live, address, keyOf, ...indexes };
  const query = address.get(keyOf('search')) ?? '';
  const kernels = useMemo(() => {
    const searched = (kernel: PageKernel) => [
      kernel.shortName,
      kernel.name,
      section.judged ? STATUS_COLUMN.text(kernel) : '',
      ...(kernel.after?.operators ?? []).map(({ name }) => name),
    ];
    return matching(section.kernels, query, (kernel) => searched(kernel).join(' '));
  }, [section, query]);
  return (
    <ScopeContext.Provider value={scope}>
      <article id={sectionId(place)}>
        <Verdict section={section} />
        {section.kernels.length > 0 && (
          <>
            {section.loops.length > 0 && <Laps loops={section.loops} />}
            {!section.isBuild && <Roofline kernels={kernels} />}
            <KernelTable kernels={kernels} />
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

export function Report({ data: { headline, sections }, live }: { data: PageData; live: boolean }) {
  const address = useAddress(live);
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
        <Section section={section} place={place} live={live} address={address} />
      ))}
      <footer>
        Made by rocprof-gate.{live ? '' : ' Sorting, searching and other views of the roofline need scripts.'}
      </footer>
    </>
  );
}
