import type { Toolchain } from "../../run/runner.ts";
import { toScript } from "./script.ts";
import worker from "./worker.ts?bundle";

const FIND = 'return typeof solution === "function" ? solution : undefined';

function browserName(): string {
  const names = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Version: "Safari" };
  for (const [token, name] of Object.entries(names)) {
    const version = new RegExp(`${token}/(\\d+)`).exec(navigator.userAgent)?.[1];
    if (version) return `${name} ${version}`;
  }
  return "JavaScript";
}

export const javascript = (): Toolchain => ({
  language: "javascript",
  runtime: browserName(),
  patience: 3000,
  // Part of the worker's script, since eval would need more of a host's policy. Its lines come first, and keep their numbers.
  async compile(source) {
    const program = toScript(source);
    const lines = program.split("\n").length;
    return {
      script: `self.minopsProgram = { lines: ${lines}, evaluate: function () {${program}\n;${FIND} } };\n${worker}`,
    };
  },
});
