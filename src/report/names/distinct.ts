import { groupBy } from '../../collections.ts';
import { withoutAnonymous } from '../../profile/names.ts';
import { oneLine } from '../escape.ts';
import { shorten } from './shorten.ts';

interface Entry {
  name: string;
  label: string;
  detailed: string;
  /** Words of the full name that set it apart from others with the same short form. */
  marks: string[];
}

const MOST_MARKS = 3;

/** The groups of entries that still look alike. */
function lookAlikes(entries: Entry[]): Entry[][] {
  return [...groupBy(entries, ({ label }) => label).values()].filter((group) => group.length > 1);
}

function commonPrefix(group: Entry[]): string {
  let prefix = group[0]?.name ?? '';
  for (const { name } of group) {
    if (name.slice(0, prefix.length) === prefix) continue;
    let length = 0;
    while (name[length] === prefix[length]) length++;
    prefix = prefix.slice(0, length);
  }
  return prefix;
}

/** Adds the word at which the names part ways. */
function markDifference(group: Entry[]): void {
  const prefix = commonPrefix(group);
  const midWord = group.some(({ name }) => /[a-z\d]/i.test(name.charAt(prefix.length)));
  const start = prefix.length - (midWord ? (/[a-z\d]*$/i.exec(prefix.slice(-20))?.[0].length ?? 0) : 0);
  for (const entry of group) {
    const rest = withoutAnonymous(entry.name.slice(start, start + 100)).replace(/\b\w+::/g, '');
    const word = /^[_, ]*([a-z\d]{1,32})/i.exec(rest)?.[1];
    if (word && !entry.marks.includes(word)) entry.marks.push(word);
    entry.label = entry.marks.length > 0 ? `${entry.detailed} [${entry.marks.join(' ')}]` : entry.detailed;
  }
}

const tidy = (label: string) => oneLine(label).trim() || '(unnamed)';

/** A short name for each of these kernels, in order. Different names never get the same one. */
export function shortNames(names: string[]): string[] {
  const byName = new Map<string, Entry>();
  const inOrder = names.map((name) => {
    let entry = byName.get(name);
    if (!entry) {
      const { brief, detailed } = shorten(name);
      entry = { name, label: tidy(brief), detailed: tidy(detailed), marks: [] };
      byName.set(name, entry);
    }
    return entry;
  });
  const entries = [...byName.values()];
  for (const entry of lookAlikes(entries).flat()) entry.label = entry.detailed;
  for (let round = 0; round < MOST_MARKS; round++) {
    for (const group of lookAlikes(entries)) markDifference(group);
  }

  const taken = new Set(entries.map(({ label }) => label));
  for (const group of lookAlikes(entries)) {
    let number = 0;
    for (const entry of group) {
      do number++;
      while (taken.has(`${entry.label} #${number}`));
      entry.label = `${entry.label} #${number}`;
    }
  }
  return inOrder.map(({ label }) => label);
}
