// What a job shows on its summary page and beside its check.
import type { Result } from '../compare/result.ts';
import { clip, oneLine, terminalSafe } from './escape.ts';
import { joinPhrases, type Phrase, plainText } from './phrase.ts';
import type { Remark } from './wording/digest.ts';
import { findingPhrase } from './wording/findings.ts';
import { isSlowdown, levelOf, worstFirst } from './wording/remarks.ts';
import { type ResultDigest, resultDigests } from './wording/result.ts';

interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
}

/** GitHub shows this many of each level for a step, and this much of a message. */
const MOST_PER_LEVEL = 10;
const LONGEST_MESSAGE = 4000;

function annotationsOf(digest: ResultDigest): Annotation[] {
  const { result, outcome, index } = digest;
  const title = oneLine(plainText([digest.title, ...(digest.subject.length > 0 ? [': ', ...digest.subject] : [])]));
  const annotate = (level: Annotation['level'], phrase: Phrase): Annotation => ({
    level,
    title,
    message: terminalSafe(clip(plainText(phrase), LONGEST_MESSAGE)),
  });
  const slowdowns = (result.comparison?.findings ?? []).filter(isSlowdown).map(
    (finding): Remark => ({
      level: levelOf(finding),
      phrase: [index.label(finding.kernel), ': ', ...findingPhrase(finding, index, 3)],
    }),
  );
  const failure = outcome === 'accepted' ? 'notice' : result.recorded && outcome !== 'error' ? 'warning' : 'error';
  const remarks = worstFirst(digest.remarks.toSpliced(digest.leading, 0, ...slowdowns)).map(({ level, phrase }) =>
    annotate(level === 'fail' ? failure : 'warning', phrase),
  );
  if (outcome !== 'no-baseline' && outcome !== 'inconclusive') return remarks;
  const status = joinPhrases(digest.notes.length > 0 ? digest.notes : [[digest.title]], '. ');
  return [annotate(result.recorded && outcome === 'no-baseline' ? 'notice' : 'warning', [...status, '.']), ...remarks];
}

/** Worst first, and no more than GitHub shows: the last of a level then counts the rest. */
export function annotations(results: Result[]): Annotation[] {
  const all = resultDigests(results).digests.flatMap(annotationsOf);
  return (['error', 'warning', 'notice'] as const).flatMap((level) => {
    const ofLevel = all.filter((annotation) => annotation.level === level);
    if (ofLevel.length <= MOST_PER_LEVEL) return ofLevel;
    const shown = ofLevel.slice(0, MOST_PER_LEVEL - 1);
    return [
      ...shown,
      { level, title: `${ofLevel.length - shown.length} more`, message: 'The full report lists them all.' },
    ];
  });
}
