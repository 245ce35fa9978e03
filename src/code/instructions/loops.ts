import type { Instruction } from './disassemble.ts';

const LEAVES = /^s_(branch|endpgm|setpc)/;

/** Each node that can be reached from the root and is not yet in `seen`, after those that it leads to. */
function finishOrder(edges: number[][], root: number, seen: Uint8Array): number[] {
  const finished: number[] = [];
  // A node stands negated, less one, once its edges are on the stack.
  const stack = [root];
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    if (node < 0) finished.push(~node);
    else if (!seen[node]) {
      seen[node] = 1;
      stack.push(~node);
      for (const next of edges[node] ?? []) stack.push(next);
    }
  }
  return finished;
}

/**
 * Whether each instruction can run again after itself. A backward branch is not enough, since compilers put rare
 * paths after the end and jump back, so this finds the strongly connected components, by Kosaraju's method.
 */
export function inLoops(code: Instruction[]): boolean[] {
  const looping = code.map(() => false);
  if (!code.some(({ target }, index) => target !== undefined && target <= index)) return looping;

  const forward = code.map(({ text, target }, index) => [
    ...(target === undefined ? [] : [target]),
    ...(LEAVES.test(text) || index === code.length - 1 ? [] : [index + 1]),
  ]);
  const backward = code.map((): number[] => []);
  for (const [from, targets] of forward.entries()) for (const to of targets) backward[to]?.push(from);

  const [visited, assigned] = [new Uint8Array(code.length), new Uint8Array(code.length)];
  for (const root of code
    .flatMap((_, index) => (visited[index] ? [] : finishOrder(forward, index, visited)))
    .reverse()) {
    const component = assigned[root] ? [] : finishOrder(backward, root, assigned);
    if (component.length > 1) for (const index of component) looping[index] = true;
  }
  return looping;
}
