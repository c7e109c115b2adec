import type { Call, Mistake } from "../../engine/types.ts";
import type { Trial } from "./types.ts";

export function diagnose(
  call: Call,
  trials: Pick<Trial, "testCase" | "verdict" | "got">[],
  shifts: boolean,
): Mistake | null {
  const observations = trials.flatMap(({ testCase, verdict, got }) => {
    const isNumber = Number.isSafeInteger(got);
    return [...testCase, verdict === "slow" ? "slow" : isNumber ? "number" : "other", isNumber ? (got as number) : 0];
  });
  return call("diagnose", String(shifts), ...observations);
}
