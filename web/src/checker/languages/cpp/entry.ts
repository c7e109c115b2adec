// How a program is called.

import { applied, blank, type Code } from "../../program/index.ts";

/** A call of solution that sets a global is a test of the learner's own, and would run first. The global stays. */
export function withoutOwnTests(code: Code): Code {
  const calls = code.all("call").filter((one) => one.name === "solution" && !one.inside("function", "class"));
  const blanks = calls.flatMap((call) => (call.inside("declaration") ? blank(code.source, call, "0") : []));
  return code.with(applied(code.source, blanks));
}

export const callOf = (code: Code): string =>
  code.all("class").some(({ declared }) => declared?.name === "Solution") ? "Solution().solution" : "solution";
