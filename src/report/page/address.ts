// All that a reader has chosen lives in the address, after the `#`, so that a link, Back and reload keep it.
import { useEffect, useState } from 'preact/hooks';

/** An empty value takes its key out of the address. */
type Changes = Record<string, string | string[] | undefined>;

export interface Address {
  get: (key: string) => string | undefined;
  getAll: (key: string) => string[];
  /** `replace` leaves no step for Back, and `jump` counts as an arrival. */
  change: (changes: Changes, how?: 'replace' | 'jump') => void;
  /** Counts the times that the reader came here by a link, Back or Forward: the page then moves to what is named. */
  arrivals: number;
}

export function useAddress(live: boolean): Address {
  const [{ hash, arrivals }, setState] = useState({ hash: live ? location.hash : '', arrivals: 0 });
  const follow = (arrived: number) => setState((was) => ({ hash: location.hash, arrivals: was.arrivals + arrived }));
  useEffect(() => addEventListener('popstate', () => follow(1)), []);
  const values = new URLSearchParams(hash.slice(1));
  return {
    arrivals,
    get: (key) => values.get(key) ?? undefined,
    getAll: (key) => values.getAll(key),
    change(changes, how) {
      const next = new URLSearchParams(location.hash.slice(1));
      for (const [key, value] of Object.entries(changes)) {
        next.delete(key);
        for (const each of [value].flat()) if (each) next.append(key, each);
      }
      const isSame = `${next}` === location.hash.slice(1);
      history[how === 'replace' || isSame ? 'replaceState' : 'pushState'](null, '', `#${next}`);
      follow(how === 'jump' ? 1 : 0);
    },
  };
}

/** A link that changes this page in place, and still opens in another tab when the reader asks for that. */
export function linkTo(anchor: string, follow: () => void) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
  return { href: `#${anchor}`, onClick };
}
