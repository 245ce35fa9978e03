// Phrases, tables and remarks as elements.
import type { VNode } from 'preact';
import { formatInteger } from '../numbers.ts';
import type { Phrase, Table } from '../phrase.ts';
import type { Remark } from '../wording/digest.ts';
import { kernelLink, useScope } from './scope.ts';

const OPEN_ROWS = 12;
const LEVEL_NAMES = { fail: 'Fails', unsure: 'Unsure', warn: 'Warning', info: 'Note' };

function KernelName({ name, place }: { name: string; place: number }) {
  const scope = useScope();
  const kernel = scope.byPlace.get(place);
  return (
    <a {...(kernel && kernelLink(scope, kernel))}>
      <code>{name}</code>
    </a>
  );
}

export function Words({ phrase }: { phrase: Phrase }) {
  const spans = phrase.map((span) => {
    if (typeof span === 'string') return span;
    if ('strong' in span) return <strong>{span.strong}</strong>;
    if (span.url)
      return (
        <a href={span.url}>
          <code>{span.code}</code>
        </a>
      );
    return span.kernel === undefined ? <code>{span.code}</code> : <KernelName name={span.code} place={span.kernel} />;
  });
  return <>{spans}</>;
}

/** Of a long list, shows the first few items and folds the rest away. */
function Abridged<T>({ items, draw }: { items: T[]; draw: (items: T[]) => VNode }) {
  if (items.length === 0) return null;
  if (items.length <= 2 * OPEN_ROWS) return draw(items);
  return (
    <>
      {draw(items.slice(0, OPEN_ROWS))}
      <details>
        <summary>{formatInteger(items.length - OPEN_ROWS)} more</summary>
        {draw(items.slice(OPEN_ROWS))}
      </details>
    </>
  );
}

export function WordTable({ table: { columns, rows }, class: name }: { table: Table; class?: string }) {
  const alignment = (place: number) =>
    columns[place]?.numeric ? 'number' : columns[place]?.prose ? 'prose' : undefined;
  const draw = (shown: Table['rows']) => (
    <div class="scroll">
      <table class={name ?? 'stacked'}>
        <thead>
          <tr>
            {columns.map(({ title }, place) => (
              <th class={alignment(place)}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {row.map((cell, place) => (
                <td class={alignment(place)} data-label={columns[place]?.title}>
                  <Words phrase={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  return <Abridged items={rows} draw={draw} />;
}

export function Remarks({ remarks = [] }: { remarks?: Remark[] }) {
  const draw = (shown: Remark[]) => (
    <ul class="remarks">
      {shown.map(({ level, phrase }) => (
        <li>
          <b class={`level ${level}`}>{LEVEL_NAMES[level]}</b> <Words phrase={phrase} />
        </li>
      ))}
    </ul>
  );
  return <Abridged items={remarks} draw={draw} />;
}
