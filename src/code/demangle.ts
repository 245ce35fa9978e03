// Kernel names as rocprofv3 writes them: it asks GNU's demangler first, and LLVM's for what that leaves.
import { findTools, runTool } from './tools.ts';

const MANGLED = /^_Z[\w.$]+$/;
const DEMANGLERS = { 'c++filt': ['--no-verbose'], 'llvm-cxxfilt': [] };

/** For each symbol, its name from each demangler that knows it, and then the symbol itself. */
export async function namesOf(symbols: string[]) {
  const mangled = [...new Set(symbols.filter((symbol) => MANGLED.test(symbol)))];
  const answers = await Promise.all(
    Object.entries(DEMANGLERS).map(async ([name, options]) => {
      const [tool] = mangled.length > 0 ? findTools(name) : [];
      const lines: string[] = [];
      const isDone = tool && (await runTool(tool, options, (line) => lines.push(line), `${mangled.join('\n')}\n`));
      return isDone && lines.length === mangled.length ? lines : [];
    }),
  );
  const demangled = new Map(mangled.map((symbol, at) => [symbol, answers.flatMap((lines) => lines[at] ?? [])]));
  return (symbol: string) => [...(demangled.get(symbol) ?? []).filter((name) => name !== symbol), symbol];
}
