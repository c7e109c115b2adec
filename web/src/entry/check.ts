import { load } from "#engine";
import type { CheckResult } from "../../types/minops-check.js";
import { runCheck } from "../check/run/check.ts";
import { refusal } from "../engine/errors.ts";
import { goOf } from "../engine/results.ts";

export async function check(source: string): Promise<CheckResult> {
  if (typeof source !== "string") throw refusal("source", "wrong-type", "must be text");
  if (typeof document === "undefined") throw new Error("check needs a browser page for its sandbox");
  const report = await runCheck(goOf(await load()), source);
  const { verdict, testCase, message, line } = report;
  return {
    verdict,
    ...(testCase && { input: [testCase[0], testCase[1], testCase[2]], expected: testCase[3] }),
    ...("got" in report && { got: report.got }),
    ...(message && { message }),
    ...(line && { line }),
  };
}
