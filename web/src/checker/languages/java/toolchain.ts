import type { Code } from "../../program/index.ts";
import { FULL_STACK, NO_SOLUTION, ourException, TOO_LONG, Unusable } from "../../report/index.ts";
import { CompilerLender } from "../../sandbox/compiler.ts";
import type { Executable } from "../../sandbox/protocol.ts";
import type { Toolchain } from "../language.ts";
import type { Builder, Classes } from "./building.ts";
import compilerWorker from "./compiler-worker.ts?bundle";
import { framed, withVariableDivisors } from "./frame.ts";
import { notesIn } from "./notes.ts";
import worker from "./worker.ts?bundle";

const REFERENCE = `import java.util.*;
class Solution {
  public int solution(int x, int y, int n) {
    Map<Integer, Integer> counts = new HashMap<>(Map.of(x, 0));
    Queue<Integer> queue = new LinkedList<>(List.of(x));
    while (!counts.containsKey(y)) {
      int value = queue.poll();
      for (int next : new int[] {value + n, value * 2, value * 3})
        if (next <= y && counts.putIfAbsent(next, counts.get(value) + 1) == null) queue.add(next);
    }
    return counts.get(y);
  }
}`;

/** A module that declares one struct type, and nothing else. */
const WITH_GC = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 0x5f, 0);

/** This javac holds on to about 2 MB for each compile. */
const MOST_REQUESTS = 8;

/** A long is a BigInt here, and the library's text is made byte by byte. docs/measurements.md has what that costs. */
const SLOWNESS = 5;
const hasLongsOrText = (code: Code): boolean =>
  code.all("type", "literal").some((one) => {
    const isTest = one.inside("function")?.name === "main" || one.inside("call")?.does("prints");
    return !isTest && /^([Ll]ong|String|BigInteger|")/.test(one.text);
  });

const compilers = new CompilerLender<Builder>(compilerWorker, MOST_REQUESTS);
/** Each program's worker needs the JDK's classes too. */
let archive: ArrayBuffer | undefined;

const executableOf = (classes: Classes): Executable => ({
  script: worker,
  archive,
  code: { id: Math.random(), ...classes },
});

export const toolchain: Toolchain = {
  version: () => "Java 23 (javac, run as JavaScript)",
  callLimitMs: 5000,
  shrinkingBudget: 50e6,
  reference: { source: REFERENCE, times: 6 },
  isSupported: () => WebAssembly.validate(WITH_GC),
  isLoaded: () => archive !== undefined,
  async open(fetchArchive, signal) {
    const copyOfArchive = async (): Promise<ArrayBuffer> => {
      archive ??= await fetchArchive();
      return archive.slice(0);
    };
    const compiler = await compilers.take(copyOfArchive, signal);
    return {
      async compile(code) {
        const { source } = code;
        let built = await compiler.ask("build", framed(source));
        if ("crash" in built && FULL_STACK.test(built.crash)) throw new Unusable(TOO_LONG);
        if ("crash" in built) built = await compiler.ask("build", framed(withVariableDivisors(code)));
        if ("crash" in built) throw new Unusable(ourException(built.crash));
        if ("judgement" in built) throw new Unusable(built.judgement);
        const [program] = built.classes.programs;
        if (!program) throw new Unusable(NO_SOLUTION);
        return {
          ...executableOf(built.classes),
          slowness: hasLongsOrText(code) ? SLOWNESS : undefined,
          notes: async () => [...notesIn(code), ...(await compiler.ask("notesOn", program))],
        };
      },
      async compileVariants(codes) {
        const files = codes.map(({ source }, place) => framed(source, `v${place}`));
        const classes = await compiler.ask("buildAll", files);
        return { executable: executableOf(classes), usable: classes.programs.map(Boolean) };
      },
    };
  },
};
