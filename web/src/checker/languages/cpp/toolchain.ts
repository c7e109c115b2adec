import { NO_SOLUTION, type Trial, type Undecided, Unusable } from "../../model.ts";
import { fill } from "../../source/template.ts";
import type { Compile, Toolchain } from "../language.ts";
import { Compiler, isCompilerWarm } from "./compiler.ts";
import {
  callOf,
  clashesIn,
  renamed,
  usesLong,
  widened,
  withOwnNames,
  withoutOwnTests,
  withZeroedArrays,
} from "./dialect.ts";
import frame from "./frame.cpp?text";
import worker from "./worker.ts?bundle";

const REFERENCE = `int solution(int x, int y, int n) {
  int count = 0;
  for (int round = 0; round < 20; round++) {
    std::vector<int> counts(y + 1), queue{x};
    for (size_t head = 0; head < queue.size() && !counts[y]; head++)
      for (int value = queue[head]; int next : {value + n, value * 2, value * 3})
        if (next <= y && !counts[next]) counts[next] = counts[value] + 1, queue.push_back(next);
    count = counts[y];
  }
  return count;
}`;

/** Errors that the judge's compiler may not share: a header of its own, a GNU extension, C, or a very large table. */
const OUR_LIMITS: [Undecided["obstacle"], RegExp][] = [
  ["module", /'(?:(?:ext|bits|tr1|sys|experimental)\/[^']*|\w+\.h)' file not found/],
  ["module", /error: .* not supported|no member named '__\w+'/],
  ["dialect", /variable-sized object may not be initialized|rvalue of type 'void \*'|incompatible type 'void \*'/],
  ["memory", /maximum memory too small|array is too large/],
];

export const toolchain: Toolchain = {
  version: () => "C++20 (clang 22, wasm32)",
  callLimitMs: 4000,
  reference: { source: REFERENCE, times: 4 },
  isHeavy: true,
  isLoaded: isCompilerWarm,
  open: async (fetchArchive, signal) => compileWith(await Compiler.take(fetchArchive, signal)),
};

function compileWith(compiler: Compiler): Compile {
  /** What one compile has learned holds for the program's repairs too. */
  const clashing = new Set<string>();
  let hasSizedArrays = false;

  async function build(source: string): Promise<{ program?: Uint8Array; errors: string }> {
    const SOURCE = renamed(hasSizedArrays ? withZeroedArrays(source) : source, clashing);
    const built = await compiler.compile(fill(frame, { SOURCE, CALL: callOf(source) }));
    const known = clashing.size + Number(hasSizedArrays);
    for (const name of clashesIn(built.errors)) clashing.add(withOwnNames(name));
    hasSizedArrays ||= built.errors.includes("variable-sized object");
    return clashing.size + Number(hasSizedArrays) > known ? build(source) : built;
  }

  return async (pasted) => {
    const source = withoutOwnTests(pasted);
    const wide = await build(widened(source));
    const narrow = !wide.program && usesLong(source);
    const { program, errors } = narrow ? await build(source) : wide;
    if (!program) throw new Unusable(findingIn(withOwnNames(errors)));
    const examine = async (trial: Trial): Promise<Trial> => {
      if (narrow && trial.verdict !== "slow") return { ...trial, verdict: "undecided", obstacle: "long" };
      if (trial.verdict !== "crash" || trial.line || !trial.addresses?.length) return trial;
      const frames = await compiler.symbolize(program, trial.addresses);
      const line = Number(/solution\.cpp:([1-9]\d*)/.exec(frames)?.[1]);
      return line ? { ...trial, line } : trial;
    };
    return { script: worker, code: { id: Math.random(), program, catches: /\bcatch\s*\(/.test(source) }, examine };
  };
}

function findingIn(errors: string): Unusable["finding"] {
  const lines = errors.split("\n");
  const first = lines.findIndex((line) => /\berror: /.test(line));
  const message = (lines[first] ?? errors).replace(/^.*?\berror: /, "").slice(0, 500);
  // An error inside a template is followed by the line that used it.
  const line = Number(/solution\.cpp:(\d+)/.exec(lines.slice(first).join("\n"))?.[1]) || undefined;
  const obstacle = OUR_LIMITS.find(([, sign]) => sign.test(lines[first] ?? ""))?.[0];
  if (obstacle) return { verdict: "undecided", obstacle, message, line };
  if (lines[first]?.startsWith("minops.cpp") && /undeclared identifier 'solution'/.test(message)) return NO_SOLUTION;
  return { verdict: "invalid", reason: "syntax", message, line };
}
