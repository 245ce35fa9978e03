// One kernel name, cut down to the part that tells a person what it does.
import { inductorKernel, openMpRegion, tensileKernel, withoutTritonArguments } from '../../profile/names.ts';
import { outlineMangled } from './mangled.ts';
import { shortenSignature } from './signature.ts';

export interface ShortForms {
  brief: string;
  /** For when another kernel has the same brief form. */
  detailed: string;
}

const LONGEST = 56;
const TAIL = 22;
/** The telling part comes early, and reading no further keeps huge names cheap. */
const READ_LENGTH = 700;

/** Cuts between words where it can. */
function cutMiddle(name: string): string {
  if (name.length <= LONGEST) return name;
  const head = name.slice(0, LONGEST - TAIL).replace(/_[^_]{0,12}$/, '');
  return `${head}…${name.slice(-TAIL).replace(/^[^_]{0,12}_/, '')}`;
}

export function shorten(name: string): ShortForms {
  const start = name.slice(0, READ_LENGTH);
  const { host, line } = openMpRegion(start) ?? {};
  if (host) {
    const { brief, detailed } = shorten(host);
    return { brief: `omp ${brief}:${line}`, detailed: `omp ${detailed}:${line}` };
  }
  const { problem, tile, instruction } = tensileKernel(start) ?? {};
  if (problem) return { brief: `${problem}…${tile}`, detailed: `${problem}…${tile}${instruction}` };

  const signature = shortenSignature(outlineMangled(start) ?? start);
  if (signature) return signature;
  const plain = name.length > READ_LENGTH ? name : withoutTritonArguments(name);
  // What Inductor fused, and its number, say more than the words around them.
  const { kind, fused, number } = (plain.length > LONGEST && inductorKernel(plain)) || {};
  const brief = cutMiddle(fused ? `${kind}…${fused.replace(/^fused_+/, '')}_${number}` : plain);
  return { brief, detailed: brief };
}
