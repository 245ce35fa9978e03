import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PageSection } from './data.ts';
import type { ReadFigure } from './figures.ts';

/** What every part of one section needs. */
export interface Scope {
  section: PageSection;
  read: ReadFigure;
  /** Scripts are running, so controls work. */
  live: boolean;
  /** The id of a kernel's row. */
  anchor: (place: number) => string;
  /** Opens a kernel's details and moves to them. */
  reveal: (place: number) => void;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useScope(): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error('A part of a section was drawn outside one.');
  return scope;
}

/** The attributes of a link to a kernel's details. */
export function kernelLink({ anchor, reveal }: Scope, place: number) {
  const onClick = (event: Event) => {
    event.preventDefault();
    reveal(place);
  };
  return { href: `#${anchor(place)}`, onClick };
}
