import { outcomeOf, type Result } from '../compare/result.ts';
import type { Settings } from '../config/settings.ts';

export type FailOn = Settings['failOn'];

/** Fails on whatever either does. */
export function stricter(own: FailOn, base: FailOn = own): FailOn {
  const outcomes = [...new Set([...own, ...base])];
  return outcomes.length > 1 ? outcomes.filter((outcome) => outcome !== 'never') : outcomes;
}

/** Whether a result fails the job. What has been recorded is merged already, so there is nothing left to block. */
export function fails(result: Result, failOn: FailOn): boolean {
  const outcome = outcomeOf(result);
  if (outcome === 'error') return true;
  if (result.accepted || failOn.includes('never')) return false;
  if (result.recorded) return outcome === 'regression' && failOn.includes('merged-regression');
  if (result.baselineLost || failOn.some((listed) => listed === outcome)) return true;

  const { findings = [], warnings = [] } = result.comparison ?? {};
  const hasWarnings = result.warnings.length + warnings.length > 0;
  return failOn.includes('warning') && (hasWarnings || findings.some(({ level }) => level !== 'info'));
}
