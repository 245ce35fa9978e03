// Puts the source lines that got hotter beside the pull request's diff.
import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Result } from '../compare/result.ts';
import { placeOf } from '../profile/code.ts';
import { oneLine, terminalSafe } from '../report/escape.ts';
import { plainText } from '../report/phrase.ts';
import { hotterPhrase, hotterVerb } from '../report/wording/code.ts';
import { KernelIndex } from '../report/wording/kernels.ts';

/** GitHub shows this many notices for a step. */
const MOST_LINES = 10;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A build in a container knows the checkout by another path, so this takes the longest tail that is a file here. */
function inCheckout(path: string, checkout: string): string | undefined {
  const parts = posix.normalize(`/${path}`).split('/').slice(1);
  return parts.map((_, at) => parts.slice(at).join('/')).find((tail) => isFile(join(checkout, tail)));
}

/** Lines of files that are not in the checkout, such as ROCm's headers, are left out. */
export function hotLines(results: Result[], checkout: string) {
  const kernels = results.flatMap(({ comparison }) => comparison?.kernels.filter(({ hotter }) => hotter) ?? []);
  const index = new KernelIndex(kernels);
  const lines = kernels.flatMap(({ name, hotter = [] }) =>
    hotter.flatMap((place) => {
      const source = placeOf(place.source);
      const file = source && inCheckout(source.path, checkout);
      if (!file) return [];
      const words = plainText([index.label(name), hotterVerb(place), ...hotterPhrase({ ...place, source: undefined })]);
      return { message: terminalSafe(oneLine(words)), title: 'PC sampling', file, startLine: source.line };
    }),
  );
  return lines.slice(0, MOST_LINES);
}
