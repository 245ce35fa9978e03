// C++ kernel names. Libraries launch everything through a few generic templates, so the operation is in the arguments.
import { splitSignature } from '../../profile/names.ts';
import { clip } from '../escape.ts';
import type { ShortForms } from './shorten.ts';

const LONGEST = 48;
const SCOPE = /\b\w+::/g;
/** A capitalised name, or one in snake case, that is not a scope. */
const WORD = /\b(?:[A-Z]|[a-z][a-zA-Z\d]*_)\w+\b(?!::)/g;
/** What wraps, configures or feeds an operation, in PyTorch, rocPRIM and Composable Kernel. */
const PLUMBING =
  /^(gpu_\w*kernel|[AB]?UnaryFunctor|BinaryFunctor|(Unary|Binary|Pointwise)Op\w*Functor|ReduceOp|func_wrapper|Tensor|Opaque|wrapped_|default_|empty_|policy_|Policy|integral_|tensor_|CUDAGenerator|TrivialOffset|cutlass)|_t$|(Type|_type|_method|_determinism|_config|_internal|[iI]terator|[sS]tate|_subalgo|_decomposer|Order)$/;
const DATA_TYPE =
  /\b(?:BFloat16|Half|_Float16|__bf16|half|(?:__\w{2,3}_)?bfloat16(?:_t)?|(?:__hip_fp8|Float8)_\w+|float|double|long|bool)\b/;
const DECORATION = /(?:CUDA)?Kernel(?:Impl)?$|_kernel(?:_cuda|_impl)?$|_cuda(?:_out)?$|_?[fF]unctor$|^CUDAFunctor_?/;
const STANDARD_OPERATION = /\bstd::(plus|minus|multiplies|divides)\b/;
const TILE = /(?:[sS]equence<|GemmShape, )(\d+), (\d+), (\d+)/;

/** The text between the `<` that opens `rest` and its partner, or to the end where the name was cut. */
function templateArguments(rest: string): string {
  let depth = 0;
  for (let at = 0; at < rest.length; at++) {
    if (rest[at] === '<') depth++;
    else if (rest[at] === '>' && --depth === 0) return rest.slice(1, at);
  }
  return rest.slice(1);
}

function operationIn(args: string): string | undefined {
  for (const [word] of args.matchAll(WORD)) {
    if (!PLUMBING.test(word) && !DATA_TYPE.test(word)) return clip(word.replace(DECORATION, '') || word, 36);
  }
  return STANDARD_OPERATION.exec(args)?.[1];
}

function compact(args: string): string {
  return args
    .replace(SCOPE, '')
    .replace(/&\((\w+)\([^()]*\)\)/g, '$1')
    .replace(/\(\w+\)(?=\d)/g, '')
    .replace(/\b(\d+)u?l{0,2}\b/g, '$1')
    .replaceAll(' >', '>')
    .trim();
}

/** Undefined for a name that is not a C++ signature. */
export function shortenSignature(signature: string): ShortForms | undefined {
  const { qualified, rest } = splitSignature(signature);
  // Words and a bracket, as in "copy (first half)", are no signature.
  if (!rest || !/^[\w:]+$/.test(qualified) || signature.includes(`${qualified} ${rest[0]}`)) return undefined;
  const base = clip(qualified.slice(qualified.lastIndexOf(':') + 1), 64);
  if (rest.startsWith('(')) return { brief: base, detailed: qualified.length <= LONGEST ? qualified : base };

  const args = templateArguments(rest);
  const whole = args.length < 4 * LONGEST ? `${base}<${compact(args)}>` : undefined;
  const operation = operationIn(args);
  if (whole && whole.length <= LONGEST + (operation ? 0 : 24)) return { brief: whole, detailed: whole };

  const around = (kernel: string, ...parts: (string | undefined)[]) => {
    const known = parts.filter(Boolean);
    return known.length > 0 ? `${kernel}<…${known.join(', ')}…>` : `${kernel}<…>`;
  };
  const tile = TILE.exec(args)?.slice(1).join('x');
  // PyTorch picks one of its elementwise launchers by alignment, which says nothing of the operation.
  const launcher = /^(?:vectorized_|unrolled_)?elementwise_kernel(?:_manual_unroll)?$/.test(base);
  const family = launcher ? 'elementwise_kernel' : base.replace(/_elementwise_grid_stride_/, '…');
  return {
    brief: around(family, operation, tile),
    detailed: around(family, operation, tile, DATA_TYPE.exec(args)?.[0]),
  };
}
