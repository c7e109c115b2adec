import { TOO_LONG, Unusable } from "../../report/index.ts";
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

/** What reads a parsed program recurses too, and may be the first to run out of stack. */
function scriptUnlessTooLong(source: string): ReturnType<typeof toScript> {
  try {
    return toScript(source);
  } catch (error) {
    throw /^(RangeError|InternalError)/.test(String(error)) ? new Unusable(TOO_LONG) : error;
  }
}

function scriptIfValid(source: string): string {
  try {
    return scriptUnlessTooLong(source).script;
  } catch (error) {
    if (error instanceof Unusable) return "";
    throw error;
  }
}

const compilers: Compilers = {
  async compile(source) {
    const { script, notes } = scriptUnlessTooLong(source);
    return { script: scriptOf([script]), holdsSource: true, notes: async () => notes };
  },
  async compileVariants(sources) {
    const programs = sources.map(scriptIfValid);
    return { executable: { script: scriptOf(programs), holdsSource: true }, usable: programs.map(Boolean) };
  },
};

export const toolchain: Toolchain = {
  version: browserName,
  callLimitMs: 3000,
  shrinkingBudget: 100e6,
  isLoaded: () => true,
  open: async () => compilers,
};
