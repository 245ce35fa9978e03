// What is said of a base that was built in the job.
import type { BaseEvidence, Share } from '../../compare/base-evidence.ts';
import { describeQuantity } from '../../metrics/catalog.ts';
import { clip } from '../escape.ts';
import { shorten } from '../names/shorten.ts';
import { formatChange } from '../numbers.ts';
import { code, type Phrase } from '../phrase.ts';
import { shortCommit } from './context.ts';
import type { Remark } from './digest.ts';

/** "`gemm` +8.2%" */
function worstPhrase({ worst }: Share): Phrase {
  if (!worst) return ['nothing slower'];
  const { kernel, metric, change } = worst;
  const quantity = kernel !== null && metric === 'time' ? [] : [clip(describeQuantity(metric).label, 100)];
  const words = [...quantity, change === undefined ? 'changed' : formatChange(change)].join(' ');
  return kernel === null ? [words] : [code(shorten(kernel).brief), ` ${words}`];
}

function sharePhrase(share: Share): Phrase {
  const { source, from, to } = share;
  const range = code(`${shortCommit(from)}..${shortCommit(to)}`);
  const worst = worstPhrase(share);
  switch (source) {
    case 'main':
      return ['Not from this change: main got slower in ', range, ', which has no baseline: ', ...worst];
    case 'rocm':
      return [`The share of the upgrade from ROCm ${clip(from, 40)} to ${clip(to, 40)}: `, ...worst];
    case 'code':
      return ['The share of the code, ', range, ' on this card and ROCm: ', ...worst];
    case 'card':
      return ['The base is slower here than in its stored baseline, which looks like the card: ', ...worst];
  }
}

const isNews = ({ source, worst }: Share) => source !== 'card' && source !== 'code' && worst !== undefined;

/** Slowdowns that someone should hear of, though they are not this change's. */
export function baseRemarks(base: BaseEvidence | undefined): Remark[] {
  return (base?.shares ?? []).filter(isNews).map((share) => ({ level: 'warn', phrase: sharePhrase(share) }));
}

/** Which evidence decided. Where the base was needed and could not, a warning says why. */
export function baseNotes(base: BaseEvidence | undefined): Phrase[] {
  if (!base) return [];
  const { commit, decided, sameCode, shares } = base;
  if (commit === undefined)
    return [['Decided by the stored baseline: nothing looked slower, so the base was not built']];
  const decision = ['Decided by the base ', code(shortCommit(commit)), ', built and measured on this card'];
  return [
    ...(decided ? [[...decision, ...(sameCode ? ['. It ran the same machine code as the change'] : [])]] : []),
    ...shares.filter((share) => !isNews(share)).map(sharePhrase),
  ];
}
