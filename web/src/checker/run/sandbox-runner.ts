// The real Runner: a language's compiler, and the sandbox to run what it makes.

import type { Limit, TestCase } from "../../engine/methods.ts";
import type { Language } from "../languages/language.ts";
import { Code, mayFillTable } from "../program/index.ts";
import { type Note, type Trial, Unusable } from "../report/index.ts";
import type { Batch, Counter, Executable } from "../sandbox/protocol.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { unlessEnded } from "../sandbox/signals.ts";
import { withCounters } from "./counting.ts";
import type { Runner } from "./runner.ts";

const WIDEST: TestCase = [1, 1_000_000, 1, 19];

export interface SandboxRunner extends Runner {
  /** Compiles it and starts its worker, but runs none of it. The next `compile` of the same is then at once. */
  warmUp(source: string, limits: Limit[]): Promise<void>;
}

interface Built {
  executable: Executable;
  counters: Counter[];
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
  const limitFor = ({ limitShare = 1 }: Batch): number => limitMs * limitShare;

  async function build(source: string, limits: Limit[]): Promise<Built> {
    const key = JSON.stringify([source, limits]);
    if (latest?.key === key) return latest;
    const { counted, counters } = withCounters(new Code(language, source), limits);
    const compiling = compile(counted).catch((error: unknown) => {
      // The error may be of our making, and if not, its message should show the learner's own text.
      if (counters.length > 0 && error instanceof Unusable) return compile(source);
      throw error;
    });
    latest = { key, counters, executable: await unlessEnded(signal, compiling) };
    return latest;
  }

  const runner: SandboxRunner = {
    callLimitMs: toolchain.callLimitMs,
    shrinkingBudget: toolchain.shrinkingBudget,
    pace: () => sandbox.pace(),

    async warmUp(source, limits) {
      const { executable } = await build(source, limits).catch((error: unknown) => {
        // Half-written code would leave most of a compiler cold.
        if (reference && error instanceof Unusable) return build(reference.source, []);
        throw error;
      });
      await sandbox.start(executable);
    },

    async compile(source, limits) {
      const { executable, counters } = await build(source, limits);
      let onNote: ((note: Note) => void) | undefined;
      return {
        get mayFillTable() {
          return mayFillTable(new Code(language, source));
        },
        run: (batch, onTrial) =>
          sandbox.run({ executable, counters, batch, onTrial, onNote, limitMs: limitFor(batch) }),
        examine: async (trial) => (executable.examine ? unlessEnded(signal, executable.examine(trial)) : trial),
        async review(listener) {
          onNote = listener;
          if (executable.notes) for (const note of await unlessEnded(signal, executable.notes())) listener(note);
        },
      };
    },

    async compileVariants(sources) {
      const { executable, usable } = await unlessEnded(signal, compileVariants(sources));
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
