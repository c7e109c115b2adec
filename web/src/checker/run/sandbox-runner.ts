// The real Runner: a language's compiler, and the sandbox to run what it makes.

import type { Limit, TestCase } from "../../engine/methods.ts";
import type { Language } from "../languages/language.ts";
import { Code, mayFillTable, miniatureOf } from "../program/index.ts";
import { ifUnusable, type Note, type Trial, Unusable } from "../report/index.ts";
import type { Batch, Counter, Executable } from "../sandbox/protocol.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { unlessEnded } from "../sandbox/signals.ts";
import { withCounters } from "./counting.ts";
import type { Runner } from "./runner.ts";

const WIDEST: TestCase = [1, 1_000_000, 1, 19];
const SMALLEST: TestCase = [1, 2, 1, 1];

export interface SandboxRunner extends Runner {
  /** Compiles it and starts its worker, but runs none of it. The next `compile` of the same is then at once. */
  warmUp(source: string, limits: Limit[]): Promise<void>;
}

interface Built {
  executable: Executable;
  counters: Counter[];
  code: Code;
}

/** It runs one program at a time, until the signal ends. */
export async function openRunner(
  language: Language,
  fetchArchive: () => Promise<ArrayBuffer>,
  signal: AbortSignal,
): Promise<SandboxRunner> {
  const { toolchain } = language;
  if (toolchain.isSupported?.() === false) throw new Unusable({ verdict: "undecided", obstacle: "browser" });
  const { compile, compileVariants } = await unlessEnded(signal, toolchain.open(fetchArchive, signal));
  const sandbox = new Sandbox(signal);
  /** The toolchain's limit, raised where its reference proves slow on this device. */
  let limitMs = toolchain.callLimitMs;
  let { reference } = toolchain;
  let latest: (Built & { key: string }) | undefined;
  const limitFor = ({ limitShare = 1 }: Batch, slowness = 1): number =>
    Math.max(limitMs, slowness * toolchain.callLimitMs) * limitShare;

  async function build(source: string, limits: Limit[]): Promise<Built> {
    const key = JSON.stringify([source, limits]);
    if (latest?.key === key) return latest;
    const code = new Code(language, source);
    const { counted, counters } = withCounters(code, limits);
    // An error may be of our making, and if not, its message should show the learner's own text.
    const compiling = compile(code.with(counted)).catch(
      counters.length > 0 ? ifUnusable(() => compile(code)) : undefined,
    );
    latest = { key, code, counters, executable: await unlessEnded(signal, compiling) };
    return latest;
  }

  const runner: SandboxRunner = {
    callLimitMs: toolchain.callLimitMs,
    shrinkingBudget: toolchain.shrinkingBudget,
    judgeSlowness: toolchain.judgeSlowness ?? 1,
    pace: () => sandbox.pace(),

    async warmUp(source, limits) {
      // Half-written code would leave most of a compiler cold.
      const built = await build(source, limits).catch(ifUnusable(() => build(reference?.source ?? source, [])));
      await sandbox.start(built.executable);
    },

    async compile(source, limits) {
      const { executable, counters, code } = await build(source, limits);
      let slowness = 1;
      let onNote: ((note: Note) => void) | undefined;
      return {
        source,
        mayFillTable: mayFillTable(code),
        miniature: miniatureOf(code),
        run: (batch, onTrial) =>
          sandbox.run({ executable, counters, batch, onTrial, onNote, limitMs: limitFor(batch, slowness) }),
        examine: async (trial) => (executable.examine ? unlessEnded(signal, executable.examine(trial)) : trial),
        async review(listener) {
          onNote = listener;
          if (executable.notes) for (const note of await unlessEnded(signal, executable.notes())) listener(note);
        },
        async allowMore(testCase, habits) {
          if (!executable.slowness) return false;
          const [trial] = await (await runner.compile(source, habits)).run({ cases: [testCase], limitShare: 0.5 });
          if (trial.verdict !== "slow" || !trial.count) slowness = executable.slowness;
          return slowness > 1;
        },
        async loadAsGiven(limitShare) {
          const uses = [...code.all("call"), ...code.all("name").filter(({ declares }) => !declares)];
          const trial = uses.find((one) => one.name === "solution" && !code.solution?.holds(one));
          if (!executable.asGiven || !trial) return undefined;
          const [batch, line] = [{ cases: [SMALLEST], limitShare }, code.lineOf(trial)];
          const job = { executable: executable.asGiven, counters, batch, limitMs: limitFor(batch) };
          try {
            const [end] = await sandbox.run(job);
            const isSlow = end.loading && end.verdict === "slow";
            return isSlow ? { reason: "slow-loading", line, subject: (end.ms / 1000).toFixed(1) } : undefined;
          } catch (error) {
            if (!(error instanceof Unusable)) throw error;
            const { verdict, message: subject, line: failed = line } = error.judgement;
            return verdict === "crash" ? { reason: "fails-loading", line: failed, subject } : undefined;
          }
        },
      };
    },

    async compileVariants(sources) {
      const codes = sources.map((source) => new Code(language, source));
      const { executable, usable } = await unlessEnded(signal, compileVariants(codes));
      return usable.map((isUsable, variant) => {
        const run = (batch: Batch): Promise<Trial[]> =>
          sandbox.run({ executable, counters: [], batch: { ...batch, variant }, limitMs: limitFor(batch) });
        return isUsable ? { run } : undefined;
      });
    },

    async calibrate() {
      if (!reference) return false;
      const { source, times } = reference;
      reference = undefined;
      const sound = await runner.compile(source, []);
      await sound.run({ cases: [WIDEST], limitShare: Infinity }, () => {
        limitMs = Math.max(limitMs, times * sandbox.elapsedMs);
      });
      return limitMs > toolchain.callLimitMs;
    },
  };
  return runner;
}
