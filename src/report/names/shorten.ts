// One kernel name, cut down to the part that tells a person what it does.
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

const OPENMP = /^__omp_offloading_[\da-f]+_[\da-f]+_(.+)_l(\d+)(?:_\w+)?$/;
const TENSILE = /^((?:Custom_)?Cijk_A[a-z]+_B[a-z]+_[A-Z\d]+)_.*?(MT\d+x\d+x\d+)(_MI[\dx]+)?/;
/** Older Triton appends the specialisation of each argument, such as _0d1d2de3c. */
const TRITON_ARGUMENTS = /_0[a-e]{0,2}1[a-e]{0,2}2[\da-e]*$/;

/** Cuts between words where it can. */
function cutMiddle(name: string): string {
  if (name.length <= LONGEST) return name;
  const head = name.slice(0, LONGEST - TAIL).replace(/_[^_]{0,12}$/, '');
  return `${head}…${name.slice(-TAIL).replace(/^[^_]{0,12}_/, '')}`;
}

export function shorten(name: string): ShortForms {
  const start = name.slice(0, READ_LENGTH);
  const [, host, line] = OPENMP.exec(start) ?? [];
  if (host) {
    const { brief, detailed } = shorten(host);
    return { brief: `omp ${brief}:${line}`, detailed: `omp ${detailed}:${line}` };
  }
  const [, problem, tile, instruction = ''] = TENSILE.exec(start) ?? [];
  if (problem) return { brief: `${problem}…${tile}`, detailed: `${problem}…${tile}${instruction}` };

  const signature = shortenSignature(outlineMangled(start) ?? start);
  if (signature) return signature;
  const plain = name.length > READ_LENGTH ? name : name.replace(TRITON_ARGUMENTS, '');
  // What Inductor fused, and its number, say more than the words around them.
  const brief = cutMiddle(plain.length > LONGEST ? plain.replace(/^(triton_[a-z]{3})_fused_+/, '$1…') : plain);
  return { brief, detailed: brief };
}
