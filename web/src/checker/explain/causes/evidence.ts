// Gathers the evidence by which Go names a cause: what the failure shows, and what more runs do.

import type { Evidence, Go, Limit, Observation, TestCase } from "../../../engine/methods.ts";
import type { Code } from "../../program/index.ts";
import { type Count, type Failure, isWasteful, type Outcome } from "../../report/index.ts";
import type { Program, Runner } from "../../run/runner.ts";
import { isWithin } from "../../verdict/rounds.ts";
import { CAUSES } from "./index.ts";
import { marksValues } from "./no-visited.ts";

/** Counting slows a program down. */
const COUNTING_LIMIT_SHARE = 1.5;
const FEW_VALUES = 15;
const SMALL_Y = 100;
/** With more for each, the probes would take the time that the edits need. */
const MOST_PROBE_MS = 30;

/** A program that fails: the learner's, or a mutant of it. */
export interface Faulty {
  code: Code;
  program: Program;
  failure: Failure;
}

export interface Gathered {
  evidence: Evidence;
  count?: Count;
  /** Values that were already coming up again and again when `count` reached its limit. */
  repeats?: Count;
  /** Even a small input takes it so long that it cannot be run on hundreds in the time for an explanation. */
  isCostly: boolean;
}

export function observationOf(call: Outcome & { testCase: TestCase }): Observation {
  const { testCase } = call;
  if (call.verdict === "pass") return { testCase, outcome: "number", got: testCase[3] };
  if (call.verdict !== "wrong") return { testCase, outcome: call.verdict === "slow" ? "slow" : "other", got: 0 };
  const isWhole = Number.isSafeInteger(call.got);
  return { testCase, outcome: isWhole ? "number" : "value", got: isWhole ? Number(call.got) : 0 };
}

export function evidenceOf(code: Code, failure: Failure, count?: Count): Evidence {
  return {
    failure: observationOf(failure),
    leaked: failure.earlier !== undefined,
    error: failure.verdict === "crash" && failure.error !== "memory" ? (failure.error ?? "") : "",
    counted: count?.habit ?? "",
    fixedBy: "",
    partlyFixedBy: "",
    failsElsewhere: false,
    marks: marksValues(code),
    repeats: false,
    countsValues: false,
    ruledOut: Object.entries(CAUSES).flatMap(([id, cause]) => (cause.isRuledOut?.(code) ? id : [])),
    probed: [],
  };
}

/** By the quicker of two calls, since the first may be a cold one, and at this device's pace. */
async function isCostlyToProbe(go: Go, runner: Runner, { program, failure }: Faulty): Promise<boolean> {
  if (isWasteful(failure) && failure.testCase[1] <= SMALL_Y) return true;
  if (failure.verdict === "slow") return false;
  // A search that goes on to 1,000,000 whatever y is takes long only where there is no path.
  const pathless = go.probes().filter(([, , , want]) => want < 0);
  const sample = await program.run({ cases: pathless.slice(0, 2), fresh: true, keepGoing: true });
  return !(await isWithin(runner, Math.min(...sample.map(({ ms }) => ms)), MOST_PROBE_MS));
}

export async function gather(go: Go, runner: Runner, faulty: Faulty): Promise<Gathered> {
  const { code, program, failure } = faulty;

  /** With a counter on every line that could be to blame: of the line that is the first to reach its limit. */
  async function firstCount(limits: Limit[]): Promise<Count | undefined> {
    const counting = await runner.compile(code.source, limits);
    const [trial] = await counting.run({ cases: [failure.testCase], limitShare: COUNTING_LIMIT_SHARE });
    return trial.verdict === "slow" ? trial.count : undefined;
  }

  async function repeatsBeside({ habit }: Count): Promise<Count | undefined> {
    const repeating = go.repeating();
    if (habit === repeating.habit) return undefined;
    const first = await firstCount([repeating, ...go.limits().filter((limit) => limit.habit === habit)]);
    return first?.habit === repeating.habit ? first : undefined;
  }

  const { count: known, outgrew } = failure.verdict === "slow" ? failure : {};
  // No habit makes a search of so few values slow, and one that was stopped early has been counted.
  const mayHaveHabit = isWasteful(failure) && !outgrew && failure.testCase[1] > FEW_VALUES;
  const count = known ?? (mayHaveHabit ? await firstCount(go.limits()) : undefined);
  const evidence = evidenceOf(code, failure, count);
  const isCostly = await isCostlyToProbe(go, runner, faulty);
  const repeats = count && !outgrew ? await repeatsBeside(count) : undefined;
  if (count) return { evidence: { ...evidence, repeats: !!repeats }, isCostly, count, repeats };
  if (failure.verdict === "slow" || isCostly || go.explain(evidence).cause) return { evidence, isCostly };
  const cases = go.probes();
  const trials = await program.run({ cases, fresh: true, keepGoing: true });
  const answered = trials.filter(({ verdict }) => verdict !== "slow" && verdict !== "undecided");
  const probed = answered.length === cases.length ? answered.map(observationOf) : [];
  return { evidence: { ...evidence, probed }, isCostly };
}
