import { type Code, fillersOf, type Sign } from "../program/index.ts";

/** Which right solution is most like the program. A recursion that remembers is like a table. */
export function nearestSolution(code: Code): "bfs" | "reverse" | "dp" {
  const byFactor = (...signs: Sign[]): boolean =>
    code.binaries(...signs).some((node) => node.sides.some((side) => [2, 3].includes(side.number)));
  const fillers = fillersOf(code);
  const stores = code.calls("stores").filter((call) => call.inside("loop") && !call.does("writes"));
  const hasFrontier = stores.some((call) => !fillers.some((loop) => loop.holds(call)));
  const written = code.all("index").filter(({ isWritten }) => isWritten);
  const hasTable = written.some((cell) => cell.inside("loop") || code.recursiveCalls.length > 0);
  if (hasTable && !hasFrontier) return "dp";
  return byFactor("/", "//", "%") && !byFactor("*") ? "reverse" : "bfs";
}
