// The real Runner: a language's compiler, and the sandbox to run what it makes.

import type { TestCase } from "../engine/methods.ts";
import { withCounters } from "./causes/counting.ts";
import type { Compile, Language, Toolchain } from "./languages/language.ts";
import { type Runner, Unusable } from "./model.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { unlessEnded } from "./sandbox/signals.ts";
import { Syntax } from "./syntax/tree.ts";

const WIDEST: TestCase = [1, 1_000_000, 1, 19];

/** It runs one program at a time, until the signal ends. */
export function sandboxRunner(language: Language, toolchain: Toolchain, compile: Compile, signal: AbortSignal): Runner {
  const sandbox = new Sandbox(signal);
  /** The toolchain's limit, raised where its reference proves slow on this device. */
  let limitMs = toolchain.callLimitMs;
  let { reference } = toolchain;

  const runner: Runner = {
    callLimitMs: toolchain.callLimitMs,
    now: () => performance.now(),

    async compile(source, limits) {
      const { counted, counters } = withCounters(new Syntax(language, source), limits);
      const compiling = compile(counted).catch((error: unknown) => {
        // The error may be of our making, and if not, its message should show the learner's own text.
        if (counters.length > 0 && error instanceof Unusable) return compile(source);
        throw error;
      });
      const executable = await unlessEnded(signal, compiling);
      return {
        run: (batch, onTrial) =>
          sandbox.run({ executable, counters, batch, onTrial, limitMs: limitMs * (batch.limitShare ?? 1) }),
        examine: async (trial) => (executable.examine ? unlessEnded(signal, executable.examine(trial)) : trial),
      };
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
