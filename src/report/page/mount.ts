import { type ComponentChild, render } from 'preact';

export const DATA_ID = 'report-data';
export const ROOT_ID = 'report';

/** In the browser: draws the page again from the data that it carries, now with working controls. */
export function mount<Data>(draw: (data: Data) => ComponentChild): void {
  const root = document.getElementById(ROOT_ID);
  if (!root) return;
  root.replaceChildren();
  render(draw(JSON.parse(document.getElementById(DATA_ID)?.textContent ?? '')), root);
}
