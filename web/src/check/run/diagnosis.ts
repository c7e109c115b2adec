import type { Go, Mistake, Observation } from "../../engine/methods.ts";
import type { Trial } from "./types.ts";

export function diagnose(
  go: Go,
  trials: Pick<Trial, "testCase" | "verdict" | "got">[],
  shifts: boolean,
): Mistake | null {
  const observations = trials.map(({ testCase, verdict, got }): Observation => {
    if (verdict === "slow") return { testCase, outcome: "slow", got: 0 };
    return Number.isSafeInteger(got)
      ? { testCase, outcome: "number", got: got as number }
      : { testCase, outcome: "other", got: 0 };
  });
  return go.diagnose({ observations, shifts });
}
