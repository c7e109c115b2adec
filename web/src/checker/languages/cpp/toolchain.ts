import type { Code } from "../../program/index.ts";
import { NO_SOLUTION, type Note, type Trial, type Undecided, Unusable, WRONG_SIGNATURE } from "../../report/index.ts";
import { CompilerLender } from "../../sandbox/compiler.ts";
import type { Executable } from "../../sandbox/protocol.ts";
import type { Compilers, Toolchain } from "../language.ts";
import { adapted, RENAMED } from "./adapt.ts";
import compilerWorker from "./compiler-worker.ts?bundle";
import { type Diagnostic, diagnosticsIn } from "./diagnostics.ts";
import { callOf, withoutOwnTests } from "./entry.ts";
import frame from "./frame.cpp?text";
import heap from "./heap.cpp?text";
import { distinct, notesInWarnings, notesOnLibrary, WARNINGS } from "./notes.ts";
import type { Clang } from "./runtime.ts";
import { fill } from "./template.ts";
import { tokensOf } from "./tokens.ts";
import { behindSwitch } from "./variants.ts";
import watch from "./watch.cpp?text";
import { leansOnLibraryWidths, widened } from "./widths.ts";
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

/** Errors that the judge's compiler may not share: a header of its own, C, our renaming, or a very large table. */
const OUR_LIMITS: [Undecided["obstacle"], RegExp][] = [
  ["module", /'(?:(?:ext|bits|tr1|sys|experimental)\/[^']*|\w+\.h)' file not found/],
  ["module", /error: .* not supported|no member named '__\w+'/],
  ["dialect", /rvalue of type 'void \*'|incompatible type 'void \*'|\w_minops\b/],
  ["memory", /maximum memory too small|array is too large/],
];

/** Where frame.cpp goes on after the learner's code. */
const CALLER = '#line 1 "minops.cpp"';

const isError = (line: string): boolean => /^\S+ (fatal )?error: /.test(line);

const compilers = new CompilerLender<Clang>(compilerWorker);

export const toolchain: Toolchain = {
  version: () => "C++20 (clang 22, wasm32)",
  callLimitMs: 4000,
  shrinkingBudget: 100e6,
  reference: { source: REFERENCE, times: 4 },
  isHeavy: true,
  isLoaded: () => compilers.isWarm,
  async open(fetchArchive, signal) {
    const remote = await compilers.take(fetchArchive, signal);
    const compiler: Clang = {
      compile: (...args) => remote.ask("compile", ...args),
      symbolize: (...args) => remote.ask("symbolize", ...args),
    };
    return { compile: compileWith(compiler), compileVariants: compileVariantsWith(compiler) };
  },
};

/** For heap.cpp. */
const HEAP_FLAGS = "-fsanitize=address -mllvm -asan-stack=0 -mllvm -asan-globals=0 -mllvm -asan-force-dynamic-shadow";
/** One error may hide another that can be adapted to. */
const MOST_ADAPTATIONS = 3;

interface Built {
  program?: Uint8Array;
  printed: string;
  notes: Note[];
}

const makesArrays = (code: Code): boolean =>
  code.all("array").some(({ declared }) => !declared) ||
  tokensOf(code).some(({ text }) => /^((m|c|re)alloc|make_unique\w*)$/.test(text));

/** For a program that runs on small inputs alone, where the compile is nearly all of the time. */
const QUICK_FLAGS = ["-O0", "-ferror-limit", "0"];

/** Compiles forms of that program, and adapts each to what the compiler refuses in it. */
function builderFor(compiler: Clang, code: Code): (source: string) => Promise<Built> {
  const CALL = callOf(code);
  const [own, flags] = makesArrays(code) ? [heap, HEAP_FLAGS.split(" ")] : ["", []];
  return async function build(SOURCE: string, triesLeft = MOST_ADAPTATIONS): Promise<Built> {
    const isTraced = SOURCE.includes("minops_watch::");
    const isQuick = isTraced || SOURCE.includes("minopsTick");
    const framed = fill(frame, { PRELUDE: own + (isTraced ? watch : ""), SOURCE, CALL });
    const built = await compiler.compile(framed, [...WARNINGS.split(" "), ...flags, ...(isQuick ? QUICK_FLAGS : [])]);
    const diagnostics = diagnosticsIn(built.printed);
    const next = adapted(code.with(SOURCE), diagnostics);
    if (next.source === SOURCE || triesLeft === 0)
      return { ...built, notes: [...next.notes, ...notesInWarnings(diagnostics)] };
    const last = await build(next.source, triesLeft - 1);
    // A new error may be of our making, while this one is the judge's too.
    const [printed = last.printed] = isQuick ? [] : (/.*error: variable-sized object.*/.exec(built.printed) ?? []);
    return { ...last, printed, notes: [...next.notes, ...last.notes] };
  };
}

const executableOf = (code: Code, program?: Uint8Array): Executable => ({
  script: worker,
  code: { id: Math.random(), program, catches: tokensOf(code).some(({ text }) => text === "catch") },
});

/** The mutants that the compiler refuses are left out, and the rest are compiled again. */
function compileVariantsWith(compiler: Clang): Compilers["compileVariants"] {
  return async (codes) => {
    const [code] = codes;
    const build = builderFor(compiler, code);
    for (const refused = new Set<number>(); ; ) {
      const { source, usable, variantAt } = behindSwitch(codes, refused);
      const { program, printed } = await build(widened(withoutOwnTests(code.with(source))));
      const errors = diagnosticsIn(printed).filter(({ isError }) => isError);
      const blamed = errors.flatMap(({ line }) => variantAt(line) ?? []);
      if (program || blamed.length === 0)
        return { executable: executableOf(code, program), usable: usable.map((isUsable) => isUsable && !!program) };
      for (const variant of blamed) refused.add(variant);
    }
  };
}

function compileWith(compiler: Clang): Compilers["compile"] {
  return async (pasted) => {
    const code = withoutOwnTests(pasted);
    const { source } = code;
    const CALL = callOf(code);
    const build = builderFor(compiler, code);

    async function diagnose(prelude: string): Promise<Diagnostic[]> {
      const framed = fill(frame, { PRELUDE: prelude, SOURCE: source, CALL });
      const flags = `-fsyntax-only -fno-spell-checking -Wsystem-headers ${WARNINGS}`;
      return diagnosticsIn((await compiler.compile(framed, flags.split(" "))).printed);
    }

    /** An error in our call may come of something that the source leaves open. So the source is compiled alone. */
    async function refusalOf(printed: string): Promise<Unusable["judgement"]> {
      if (!/^minops\.cpp/.test(printed.split("\n").find(isError) ?? "")) return judgementIn(printed);
      const alone = fill(frame.slice(0, frame.indexOf(CALLER)), { PRELUDE: "", SOURCE: source });
      const own = (await compiler.compile(alone, ["-fsyntax-only"])).printed;
      if (own.split("\n").some(isError)) return judgementIn(own);
      return /undeclared identifier 'solution'|no member named 'solution'/.test(printed)
        ? NO_SOLUTION
        : WRONG_SIGNATURE;
    }

    const wideSource = widened(code);
    const wide = await build(wideSource);
    const isNarrow = !wide.program && wideSource !== source;
    const { program, printed, notes } = isNarrow ? await build(source) : wide;
    if (!program) throw new Unusable(await refusalOf(printed));
    const mayLackBits = isNarrow || leansOnLibraryWidths(code);
    const examine = async (trial: Trial): Promise<Trial> => {
      if (mayLackBits && trial.verdict !== "slow") return { ...trial, verdict: "undecided", obstacle: "bits" };
      if (trial.verdict !== "crash" || trial.line || !trial.addresses?.length) return trial;
      const frames = await compiler.symbolize(program, trial.addresses);
      const line = Number(/solution\.cpp:([1-9]\d*)/.exec(frames)?.[1]);
      return line ? { ...trial, line } : trial;
    };
    return {
      ...executableOf(code, program),
      examine,
      notes: async () => distinct([...notes, ...(await notesOnLibrary(code, diagnose))]),
    };
  };
}

function judgementIn(printed: string): Unusable["judgement"] {
  const lines = printed.split("\n");
  const first = lines.findIndex(isError);
  const message = (lines[first] ?? printed)
    .replace(/^.*?\berror: /, "")
    .replaceAll(RENAMED, "")
    .replaceAll("minops_own_", "")
    .slice(0, 500);
  // An error inside a template is followed by the line that used it.
  const line = Number(/solution\.cpp:(\d+)/.exec(lines.slice(first).join("\n"))?.[1]) || undefined;
  const obstacle = OUR_LIMITS.find(([, sign]) => sign.test(lines[first] ?? ""))?.[0];
  if (obstacle) return { verdict: "undecided", obstacle, message, line };
  return { verdict: "invalid", reason: "syntax", message, line };
}
