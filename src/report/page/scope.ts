import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { kernelAnchor } from '../wording/digest.ts';
import { type Address, linkTo } from './address.ts';
import type { PageKernel, PageSection } from './data.ts';
import type { ReadFigure } from './figures.ts';

/** What every part of one section needs. */
export interface Scope {
  section: PageSection;
  read: ReadFigure;
  byPlace: Map<number, PageKernel>;
  /** Scripts are running, so controls work. */
  live: boolean;
  address: Address;
  /** This section's own key in the address for a choice that every section offers. */
  keyOf: (choice: string) => string;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useScope(): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error('A part of a section was drawn outside one.');
  return scope;
}

/** The address lists the open kernels, the newest last, and those that start open but were closed. */
export function setOpen({ address }: Scope, { id }: PageKernel, open: boolean, how?: 'jump'): void {
  const others = (key: string) => address.getAll(key).filter((each) => each !== id);
  address.change({ kernel: [...others('kernel'), open ? id : ''], closed: [...others('closed'), open ? '' : id] }, how);
}

/** The attributes of a link to a kernel's details. */
export const kernelLink = (scope: Scope, kernel: PageKernel) =>
  linkTo(kernelAnchor(kernel.id), () => setOpen(scope, kernel, true, 'jump'));
