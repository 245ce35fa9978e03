// A workload chooses its own names and output, so they are made inert for wherever they are shown.

/** Control characters drive terminals, and format characters hide or reorder text. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\p{Cs}\u2028\u2029]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
const COLOUR = /\x1b\[[\d;]*m/g;

const UNUSUAL = /[^\n\t -~µ±·…→−]/;

/** Keeps lines and tabs, but no terminal escape and nothing that the Actions runner would take for a command. */
export function terminalSafe(text: string): string {
  const visible = UNUSUAL.test(text)
    ? text.replace(COLOUR, '').replace(/\r\n?/g, '\n').replace(INVISIBLE, '\uFFFD')
    : text;
  return visible.replace(/##\[/g, '## [').replace(/(^|\n)([^\S\n]*):(?=:)/g, '$1$2: ');
}

/** Most cells of a large table are figures, which need nothing. */
const FIGURE = /^[\w.,%+−→µ]*(?: [\w.,%+−→µ]+){0,4}$/;

export const oneLine = (text: string) => (FIGURE.test(text) ? text : terminalSafe(text.replace(/\s\s+|[^\S ]/g, ' ')));

/** Escapes what a terminal or the Actions runner would act on, which leaves the data as it is. */
export function inertJson(json: string): string {
  return json
    .replaceAll('##[', '#\\u0023[')
    .replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

function fenceFor(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), shortest));
}

export function markdownCode(text: string, inTable = false): string {
  let line = oneLine(text).trim() || ' ';
  // Parsers disagree on whether a pipe after two backslashes ends the cell, so none is written.
  if (inTable) line = line.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function markdownBlock(text: string): string {
  const lines = terminalSafe(text);
  const fence = fenceFor(lines, 3);
  return `${fence}text\n${lines}\n${fence}`;
}

/**
 * GitHub finds mentions, references, addresses, commits, formulas and emoji after it has resolved backslashes, and
 * spares only code.
 */
const LIVE_WORD = /[@#$]|:\S|www\.|gh-\d|[\da-f]{7}/i;

/** For use after the start of a line, where no list, heading or quote can begin. */
export function markdownText(text: string, inTable = false): string {
  return oneLine(text).replace(/\S+/g, (word) =>
    LIVE_WORD.test(word) ? markdownCode(word, inTable) : word.replace(/[\\`*_~<>[\]|&!]/g, '\\$&'),
  );
}
