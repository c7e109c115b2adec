import type { Code } from "../../program/index.ts";
import { ifUnusable, TOO_LONG, Unusable } from "../../report/index.ts";
import type { Compilers, Toolchain } from "../language.ts";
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

/** Into the worker's script, since eval would need more of a host's policy. The first keeps its lines. */
function scriptOf(programs: string[]): string {
  const lines = programs[0].split("\n").length;
  const variants = programs.map((program) => `function () {${program}\n;${FIND} }`);
  return `self.minopsProgram = { lines: ${lines}, variants: [${variants}] };\n${worker}`;
}

const compilers: Compilers = {
  async compile(code) {
    const { script, asGiven: whole, notes } = await scriptUnlessTooLong(code);
    const asGiven = whole ? { script: scriptOf([whole]), holdsSource: true } : undefined;
    return { script: scriptOf([script]), holdsSource: true, notes: async () => notes, asGiven };
  },
  async compileVariants(codes) {
    const made = await Promise.all(codes.map((code) => scriptUnlessTooLong(code).catch(ifUnusable(() => undefined))));
    const script = scriptOf(made.map((one) => one?.script ?? ""));
    return { executable: { script, holdsSource: true }, usable: made.map(Boolean) };
  },
};

/** What reads a parsed program recurses too, and may be the first to run out of stack. */
async function scriptUnlessTooLong(code: Code): Promise<ReturnType<typeof toScript>> {
  try {
    return toScript(code);
  } catch (error) {
    throw /^(RangeError|InternalError)/.test(String(error)) ? new Unusable(TOO_LONG) : error;
  }
}

export const toolchain: Toolchain = {
  version: browserName,
  callLimitMs: 3000,
  shrinkingBudget: 100e6,
  isLoaded: () => true,
  open: async () => compilers,
};
