// Wraps a solution in a test program that needs only its language's standard library.

import type { Stage, TestCase } from "../../engine/methods.ts";
import { ascii } from "../../language/ascii.ts";
import java from "./MinopsTest.java?text";
import cpp from "./minops_test.cpp?text";
import python from "./minops_test.py?text";

export type ProgramLanguage = "java" | "python" | "cpp";

export interface Program {
  file: string;
  command: string;
  source: string;
}

/** C++ starts a process for each case, so only the core and the start of the other stages go in. */
const CASES_PER_TIMED_STAGE = 60;

/** One string literal a line. Java takes no literal above 65,535 bytes, so long lines are cut. */
function literals(source: string): string {
  return (source.match(/[^\n]{1,2000}\n?|\n/gu) ?? []).map((piece) => `    ${JSON.stringify(piece)},`).join("\n");
}

/** In one pass, so that a placeholder's name inside the learner's code stays as it is. */
function fill(template: string, values: Record<string, string>): string {
  return template.replace(/__(SOURCE|CASES|INCLUDES)__/g, (_, name: string) => values[name]);
}

export function wrap(plan: Stage[], language: ProgramLanguage, solution: string): Program {
  const cases: TestCase[] = plan.flatMap(({ cases, millis }) =>
    millis ? cases.slice(0, CASES_PER_TIMED_STAGE) : cases,
  );
  const CASES = cases.flat().join(", ");
  if (language === "python") {
    return {
      file: "minops_test.py",
      command: "python minops_test.py",
      source: fill(python, { CASES, SOURCE: literals(solution) }),
    };
  }
  if (language === "java") {
    return {
      file: "MinopsTest.java",
      command: "java MinopsTest.java",
      // Windows reads Java source in its own code page, so Korean goes in as escapes.
      source: fill(java, { CASES, SOURCE: ascii(literals(solution)) }),
    };
  }
  const include = /^[ \t]*#[ \t]*include[ \t]*[<"][^>"\n]*[>"]/gm;
  const source = fill(cpp, {
    CASES: cases.map((row) => `{${row.join(", ")}}`).join(", "),
    INCLUDES: (solution.match(include) ?? []).join("\n"),
    SOURCE: solution.replace(include, ""),
  });
  const run = /^Win/.test(navigator.platform) ? ".\\minops_test" : "./minops_test";
  return {
    file: "minops_test.cpp",
    command: `g++ -std=c++17 -O2 -pthread minops_test.cpp -o minops_test && ${run}`,
    source,
  };
}
