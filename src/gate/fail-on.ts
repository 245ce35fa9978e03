import { outcomeOf, type Result } from '../compare/result.ts';
import type { Settings } from '../config/settings.ts';

/** Whether a result fails the job. What has been recorded is merged already, so there is nothing left to block. */
export function fails(result: Result, failOn: Settings['failOn']): boolean {
  const outcome = outcomeOf(result);
  if (outcome === 'error') return true;
  if (result.recorded || failOn.includes('never')) return false;
  if (failOn.some((listed) => listed === outcome)) return true;

  const findings = outcome === 'accepted' ? [] : (result.comparison?.findings ?? []);
  const warnings = [...result.warnings, ...(result.comparison?.warnings ?? [])];
  return failOn.includes('warning') && (warnings.length > 0 || findings.some(({ level }) => level !== 'info'));
}
