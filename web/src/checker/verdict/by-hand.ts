import { isRefusal, orRefusal } from "../../engine/errors.ts";
import type { Go, TestCase } from "../../engine/methods.ts";
import type { Outcome } from "../report/index.ts";

const CRASH = /run.?time|memory|런타임|메모리|^[mr]l?e$/i;
const SLOW = /time|slow|시간|^tle$/i;
const ERROR = /error|exception|crash|fault|panic|signal|overflow|오류|에러/i;
const NO_NUMBER = /^[+-]?(inf(inity)?|∞|nan|none|null|nil|undefined|true|false)$/i;

/** Reads what a learner typed as their program's result. Undefined if it is none. */
export function readTyped(go: Go, testCase: TestCase, typed: string): Outcome | undefined {
  if (CRASH.test(typed)) return { verdict: "crash" };
  if (SLOW.test(typed)) return { verdict: "slow" };
  if (ERROR.test(typed)) return { verdict: "crash" };
  const [, minus = "", magnitude] = /^([-−–—－]\s*)?(.*)$/.exec(typed) ?? [];
  if (NO_NUMBER.test(magnitude)) return { verdict: "wrong", got: typed, gotText: typed };
  const digits = orRefusal(() => go.readInteger({ field: "got", text: magnitude.replace(/\.0$/, "") }));
  if (isRefusal(digits)) return undefined;
  const gotText = (minus && "-") + digits;
  return Number(gotText) === testCase[3] ? { verdict: "pass" } : { verdict: "wrong", got: Number(gotText), gotText };
}
