import { baseName, numberedName, withoutTuning } from './names.ts';

/** `*` stands for anything and all else for itself, since kernel names are full of other glob characters. */
export function matchesWhole(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** The name and the pattern as they read without the parts that move when the code does not. */
const stable = (name: string) => numberedName(name)?.stem ?? withoutTuning(name);

/** Matches the whole name, or the name without its return type, namespaces, template arguments or parameters. */
export function matchesPattern(pattern: string, kernelName: string): boolean {
  const base = baseName(kernelName);
  const declared = kernelName.slice(Math.max(0, kernelName.indexOf(base)));
  const forms = [kernelName, declared, declared.split('(', 1)[0] ?? '', base, base.slice(base.lastIndexOf(':') + 1)];
  return forms.some((form) => matchesWhole(pattern, form)) || matchesWhole(stable(pattern), stable(kernelName));
}

/** Whether the path of nested ranges passes through the region, which may itself be a path. */
export function inRegion(region: string, range: string | undefined): boolean {
  return range !== undefined && matchesWhole(`*/${region}/*`, `/${range}/`);
}
