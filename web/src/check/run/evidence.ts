import type { Evidence, Observation, TestCase } from "../../engine/methods.ts";
import type { Finding } from "./types.ts";

export type Failure = Finding & { testCase: TestCase };

export function observationOf({ testCase, verdict, got }: Failure): Observation {
  if (verdict === "slow") return { testCase, outcome: "slow", got: 0 };
  if (Number.isSafeInteger(got)) return { testCase, outcome: "number", got: got as number };
  return { testCase, outcome: verdict === "wrong" ? "value" : "other", got: 0 };
}

/** What the failure itself shows. */
export function evidenceOf(failure: Failure): Evidence {
  const { earlier, error, count } = failure;
  return {
    failure: observationOf(failure),
    leaked: earlier !== undefined,
    error: error && error !== "memory" ? error : "",
    counted: count?.habit ?? "",
    repaired: "",
    suspected: [],
  };
}
