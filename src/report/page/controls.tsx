// Controls that both the report and the trend page use.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** What charts are drawn for where there is no window to measure. */
const STATIC_WIDTH = 1000;

/** Give `box` to an element, and `width` follows it. Charts are drawn to it, so that their text keeps its size. */
export function useWidth<Box extends HTMLElement = HTMLElement>() {
  const box = useRef<Box>(null);
  const [width, setWidth] = useState(STATIC_WIDTH);
  useLayoutEffect(() => {
    const measure = () => setWidth(box.current?.clientWidth || STATIC_WIDTH);
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return { box, width };
}

export function Choice(props: { label: string; options: string[]; chosen: string; onChoose: (place: number) => void }) {
  return (
    <label>
      {props.label}{' '}
      <select value={props.chosen} onChange={(event) => props.onChoose(event.currentTarget.selectedIndex)}>
        {props.options.map((option) => (
          <option value={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

export function Search(props: { label: string; query: string; onSearch: (query: string) => void }) {
  return (
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.label}
      value={props.query}
      onInput={(event) => props.onSearch(event.currentTarget.value)}
    />
  );
}

/** The items whose text holds every word of the query. */
export function matching<Item>(items: Item[], query: string, textOf: (item: Item) => string): Item[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const text = textOf(item).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export function FullName({ name, live }: { name: string; live: boolean }) {
  const shown = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(name);
      setOutcome('Copied');
    } catch {
      // A page that is served without HTTPS, or in a sandbox, has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setOutcome('Selected: copy it now');
    }
  };
  return (
    <div class="named">
      <pre class="full-name" ref={shown}>
        {name}
      </pre>
      {live && (
        <button type="button" class="boxed" aria-live="polite" onClick={copy} onBlur={() => setOutcome('')}>
          {outcome || 'Copy name'}
        </button>
      )}
    </div>
  );
}
