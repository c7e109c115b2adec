// Puts a failure into the words of Go, which decides what it shows.

import type { Evidence, Observation, TestCase } from "../../../engine/methods.ts";
import type { Code } from "../../program/index.ts";
import type { Count, Failure, Outcome } from "../../report/index.ts";
import { causesRuledOut } from "./index.ts";
import { marksValues } from "./no-visited.ts";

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
    ruledOut: causesRuledOut(code),
    probed: [],
  };
}
