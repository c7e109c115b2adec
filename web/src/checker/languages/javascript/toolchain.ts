import type { Compile, Toolchain } from "../language.ts";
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

/** Into the worker's script, since eval would need more of a host's policy. It comes first, and so keeps its lines. */
const compile: Compile = async (source) => {
  const { script: program, notes } = toScript(source);
  const lines = program.split("\n").length;
  const script = `self.minopsProgram = { lines: ${lines}, evaluate: function () {${program}\n;${FIND} } };\n${worker}`;
  return { script, holdsSource: true, notes: async () => notes };
};

export const toolchain: Toolchain = {
  version: browserName,
  callLimitMs: 3000,
  shrinkingBudget: 100e6,
  isLoaded: () => true,
  open: async () => compile,
};
