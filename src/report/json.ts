import { outcomeOf, type Result, worstOutcome } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';
import { inertJson } from './escape.ts';

/** Nobody reads more kernels than this by eye, and indenting them takes time. */
const MOST_INDENTED = 200;

function json(data: unknown, kernels: number): string {
  return `${inertJson(JSON.stringify(data, undefined, kernels > MOST_INDENTED ? undefined : 2))}\n`;
}

export const summaryJson = (summary: Summary) => json(summary, summary.kernels.length);

/** One result is its comparison, at the top level. Several are listed under the worst verdict. */
export function resultsJson(results: Result[]): string {
  const kernels = results.reduce((sum, { comparison }) => sum + (comparison?.kernels.length ?? 0), 0);
  const [only] = results;
  if (!only || results.length > 1) return json({ verdict: worstOutcome(results), results }, kernels);
  const { comparison, error, warnings, notes, base } = only;
  if (!comparison) return json({ verdict: outcomeOf(only), error, notes }, kernels);
  const allNotes = [...(notes ?? []), ...(comparison.notes ?? [])];
  return json(
    {
      ...comparison,
      base,
      warnings: [...warnings, ...comparison.warnings],
      notes: allNotes.length > 0 ? allNotes : undefined,
    },
    kernels,
  );
}
