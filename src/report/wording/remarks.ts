// Sorts a comparison's findings into the table of slowdowns and the sentences under it.
import { groupBy } from '../../collections.ts';
import type { Finding } from '../../compare/comparison.ts';
import { clip } from '../escape.ts';
import { formatPair } from '../numbers.ts';
import { firstFew, type Phrase, type Table, tableOf } from '../phrase.ts';
import { REMARK_MARKS, type Remark } from './digest.ts';
import { causesPhrase, changePhrase, findingPhrase, movement, placePhrase } from './findings.ts';
import { formerName, type KernelIndex } from './kernels.ts';
import { roofLabel } from './roof.ts';

type KernelFinding = Finding & { kernel: string };

const LEVELS = Object.keys(REMARK_MARKS);
export const levelOf = ({ level, unsure }: Finding): Remark['level'] => (unsure ? 'unsure' : level);
export const worstFirst = (remarks: Remark[]) =>
  remarks.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));

const hasKernel = (finding: Finding): finding is KernelFinding => finding.kernel !== null;

/** These are the rows of the table. */
export const isSlowdown = (finding: Finding): finding is KernelFinding =>
  finding.kind === 'slower' && finding.metric === 'time' && hasKernel(finding) && levelOf(finding) !== 'info';

export function slowdownTable(findings: Finding[], index: KernelIndex): Table {
  const slowdowns = findings.filter(isSlowdown);
  const columns = [
    { title: 'Kernel' },
    ...['Time per call', 'Change', 'Of roof'].map((title) => ({ title, numeric: true })),
    { title: 'Likely cause', prose: true },
  ];
  const rows = slowdowns.map((finding) => {
    const level = levelOf(finding);
    const kernel = index.find(finding.kernel);
    return [
      [
        ...(level === 'fail' ? [] : [`${REMARK_MARKS[level]} `]),
        index.label(finding.kernel),
        ...(kernel ? formerName(kernel) : []),
        ...placePhrase(finding),
      ],
      [formatPair(finding.before, finding.after, 'ns')],
      changePhrase(finding),
      // The roof is the whole kernel's, so it would mislead beside the time of one shape.
      [kernel && !finding.shape ? roofLabel(kernel) : ''],
      causesPhrase(finding, index, 2),
    ];
  });
  return tableOf(columns, rows);
}

/** One remark for each kernel and level, and one for each finding on the whole workload. */
export function findingRemarks(findings: Finding[], index: KernelIndex): Remark[] {
  const slowdowns = findings.filter(isSlowdown);
  const inTable = new Set(slowdowns.map(({ kernel }) => kernel));

  // The table already gives a slow kernel's causes.
  const isRepeat = ({ kind, kernel, level }: Finding) =>
    kernel !== null && kind === 'metric' && level === 'warn' && inTable.has(kernel);
  const groups = groupBy(
    findings.filter((finding) => levelOf(finding) !== 'info' && !isSlowdown(finding) && !isRepeat(finding)),
    (finding) => (hasKernel(finding) ? `${levelOf(finding)} ${index.label(finding.kernel).code}` : finding),
  );
  return [...groups.values()].map((group) => {
    const first = group[0] as Finding;
    const said = firstFew(group, 3, (finding) => findingPhrase(finding, index, 3), '; ');

    return { level: levelOf(first), phrase: hasKernel(first) ? [index.label(first.kernel), ': ', ...said] : said };
  });
}

/** How many findings on a loop or the whole workload decide the verdict ahead of any on a kernel. */
export function leadingCount(findings: Finding[]): number {
  const end = findings.findIndex((finding) => hasKernel(finding) || !['fail', 'unsure'].includes(levelOf(finding)));
  return end < 0 ? findings.length : end;
}

const NEWS = { faster: 'Faster', slower: 'Slower, and excused', new: 'New', removed: 'Gone' };

/** What changed without being a concern, in a few words each. */
export function newsNotes(findings: Finding[], index: KernelIndex): Phrase[] {
  const news = findings.filter(hasKernel).filter((finding) => levelOf(finding) === 'info');
  return Object.entries(NEWS).flatMap(([kind, lead]) => {
    const timed = kind === 'faster' || kind === 'slower';
    const describe = (finding: KernelFinding): Phrase => [
      index.label(finding.kernel),
      ...(timed ? [...formerName(index.find(finding.kernel)), ...placePhrase(finding), ` ${movement(finding)}`] : []),
      ...(finding.excuse ? [`, since ${finding.excuse}`] : []),
    ];
    const ofKind = news.filter((finding) => finding.kind === kind);
    return ofKind.length > 0 ? [[`${lead}: `, ...firstFew(ofKind, 2, describe, timed ? '; ' : ', ')]] : [];
  });
}

export function warningRemarks(warnings: string[]): Remark[] {
  return [...new Set(warnings)].map((warning) => ({ level: 'warn', phrase: [clip(warning, 1000)] }));
}
