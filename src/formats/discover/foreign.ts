// Files that people have and that we cannot read, each with a way to get one that we can.
import { UserError } from '../../errors.ts';

const TRACE_AGAIN = '`rocprofv3 --kernel-trace --output-format csv -d out -- PROGRAM`';
const CONVERTED = `Pass the .db that it was made from, or profile again with ${TRACE_AGAIN}.`;

const FOREIGN: { name: RegExp; advice: string }[] = [
  {
    name: /\.(pftrace|perfetto-trace|proto)(\.gz)?$/i,
    advice: `a Perfetto trace, which rocprof-gate does not read. ${CONVERTED}`,
  },
  { name: /\.otf2$/i, advice: `an OTF2 trace, which rocprof-gate does not read. ${CONVERTED}` },
  {
    name: /\.(tar|tgz|zip|7z|xz|zst|bz2|tar\.gz)$/i,
    advice: 'an archive, and not profiler output. Unpack it, and pass what it holds.',
  },
  {
    name: /\.(xlsx?|ods)$/i,
    advice: 'a spreadsheet, whose timestamps are rounded. Pass the CSV that the profiler wrote.',
  },
];

export const isForeign = (path: string) => FOREIGN.some(({ name }) => name.test(path));

export function notProfilerOutput(path: string): UserError {
  const advice = FOREIGN.find(({ name }) => name.test(path))?.advice;
  if (advice) return new UserError(`${path} is ${advice}`);
  return new UserError(
    `${path}:1: this is not profiler output that rocprof-gate knows. It reads what rocprofv3, rocprof-compute, rocprof, ` +
      `roctracer, rocmProfileData and the PyTorch profiler write, with text as UTF-8 and a table's columns, such as Kernel_Name, as they were. ` +
      `${TRACE_AGAIN} writes some.`,
  );
}
