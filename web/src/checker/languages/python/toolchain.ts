import { unpack } from "../../../load/archive.ts";
import type { Toolchain } from "../language.ts";
import worker from "./worker.ts?bundle";

const REFERENCE = `
def solution(x, y, n):
    counts = {x: 0}
    queue = [x]
    for value in queue:
        if value == y:
            return counts[y]
        for following in (value + n, value * 2, value * 3):
            if following <= y and following not in counts:
                counts[following] = counts[value] + 1
                queue.append(following)
`;

/** Unpacking takes as long as starting, so a page does it once. */
let loaded: { archive: ArrayBuffer; script: string } | undefined;

export const toolchain: Toolchain = {
  version: () => "Python 3.14 (Pyodide)",
  // About 5 s of CPython. A right DP takes a sixth of it, and a right Dijkstra half.
  callLimitMs: 12_000,
  shrinkingBudget: 10e6,
  judgeSlowness: 50,
  reference: { source: REFERENCE, times: 10 },
  isLoaded: () => loaded !== undefined,
  async open(fetchArchive) {
    if (!loaded) {
      const archive = await fetchArchive();
      const glue = new TextDecoder().decode(unpack(archive)["glue.js"]);
      // Pyodide refuses a worker that can import scripts.
      loaded = { archive, script: `self.importScripts = undefined;\n${glue}\n${worker}` };
    }
    const runtime = loaded;
    return {
      compile: async ({ source }) => ({
        ...runtime,
        code: { sources: [source] },
        asGiven: { ...runtime, code: { sources: [source], hasTrials: true } },
      }),
      // Each is compiled as it first runs, and a syntax error shows then.
      compileVariants: async (codes) => ({
        executable: { ...runtime, code: { sources: codes.map(({ source }) => source) } },
        usable: codes.map(() => true),
      }),
    };
  },
};
