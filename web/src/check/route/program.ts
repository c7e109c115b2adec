// Wraps a solution in a test program that runs in the judge's editor, or on the learner's own machine.

import type { Go, Stage, TestCase } from "../../engine/methods.ts";
import { ascii } from "../../language/ascii.ts";
import type { Language } from "../../language/language.ts";
import { callOf, withoutOwnTests } from "../runners/cpp/dialect.ts";
import loading from "../runners/python/loading.py?text";
import { fill } from "../source/template.ts";
import { applied, before, blank, replace } from "../syntax/edits.ts";
import { Syntax } from "../syntax/tree.ts";
import java from "./programs/MinopsTest.java?text";
import cpp from "./programs/minops_test.cpp?text";
import python from "./programs/minops_test.py?text";
import { words } from "./words.ts";

export type RouteLanguage = "java" | "python" | "cpp";

export interface TestProgram {
  file: string;
  command: string;
  source: string;
}

/** The first of the small cases, so that a failure is the smallest where it can be. */
const TINY = 20;
/** What the C++ program's headers declare, and a learner might name a global. */
const POSIX_NAMES =
  "access alarm dup index kill link nice open pause pipe raise read remove rename select signal sleep sync time wait write".split(
    " ",
  );

export function routeCases(go: Go): { small: TestCase[]; probes: TestCase[]; large: Stage[] } {
  const plan = go.plan();
  const [spread, ...large] = plan.filter(({ millis }) => !millis);
  const small = new Map(
    [...plan[0].cases.slice(0, TINY), ...spread.cases].map((testCase) => [String(testCase), testCase]),
  );
  return { small: [...small.values()], probes: go.probes(), large };
}

/** Tells one solution's output from another's. White space at the ends of lines is no difference. */
export function idOf(source: string): string {
  let hash = 0x811c9dc5;
  for (const character of source.replace(/[ \t]+$/gm, "").trimEnd())
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function wrap(
  cases: ReturnType<typeof routeCases>,
  written: RouteLanguage,
  solution: string,
  language: Language,
): TestProgram {
  const { introduction, ...printed } = words[language];
  const shared = {
    ID: idOf(solution),
    INTRODUCTION: introduction,
    SMALL: cases.small.join(),
    PROBES: cases.probes.join(),
    LARGE: cases.large.flatMap((stage) => stage.cases).join(),
  };
  if (written === "python") {
    const SOURCE = solution
      .split(/(?<=\n)/)
      .map((line) => `    ${JSON.stringify(line)},`)
      .join("\n");
    const source = fill(python, { ...shared, SOURCE, LOADING: loading, WORDS: JSON.stringify(printed) });
    return { file: "minops_test.py", command: "python minops_test.py", source };
  }
  if (written === "java") {
    const WORDS = JSON.stringify(Object.entries(printed).flat()).slice(1, -1);
    // Windows reads Java source in its own code page, so Korean goes in as escapes.
    const source = ascii(fill(java, { ...shared, ...javaParts(solution), WORDS }));
    return { file: "MinopsTest.java", command: "java MinopsTest.java", source };
  }
  const macros = Array.from(solution.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm), (match) => match[1]);
  const hidden = POSIX_NAMES.filter((name) => new RegExp(`\\b${name}\\b`).test(solution));
  const lines = (names: string[], line: (name: string) => string): string => names.map(line).join("\n");
  const source = fill(cpp, {
    ...shared,
    SOURCE: withoutOwnTests(solution),
    CALL: callOf(solution),
    WORDS: JSON.stringify(Object.values(printed)).slice(1, -1),
    UNDEFINE: lines(macros, (name) => `#undef ${name}`),
    HIDE: lines(hidden, (name) => `#define ${name} minops_${name}`),
    UNHIDE: lines(hidden, (name) => `#undef ${name}`),
  });
  const run = /^Win/.test(navigator.platform) ? ".\\minops_test" : "./minops_test";
  return {
    file: "minops_test.cpp",
    command: `g++ -std=c++17 -O2 -DMINOPS_MAIN minops_test.cpp -o minops_test && ${run}`,
    source,
  };
}

/** The learner's classes stay on their own lines, but give way to ours: in no package, none public, none named Solution. */
function javaParts(solution: string): { SOURCE: string; CLASSES: string } {
  const { root } = new Syntax("java", solution);
  const own = root.children.filter((node) => !node.is("PackageDeclaration", "ImportDeclaration", "⚠"));
  const types = own.filter((node) =>
    node.is("ClassDeclaration", "InterfaceDeclaration", "EnumDeclaration", "RecordDeclaration"),
  );
  const isBare = own.some((node) => node.is("MethodDeclaration")) || types.length === 0;
  const renamed = (name: string): string => (name === "Solution" ? "YourSolution" : name);
  // `java File.java` starts the first class of the file.
  const starter =
    "class MinopsTest { public static void main(java.lang.String[] arguments) { java.lang.System.exit(new MinopsRun(120).report() ? 0 : 1); } } ";
  const edits = [
    ...root.all("PackageDeclaration").map((node) => blank(node)),
    before(own[0] ?? { from: solution.length, to: 0 }, starter + (isBare ? "class YourSolution { " : "")),
    ...(isBare ? [] : types.flatMap((node) => node.child("Modifiers")?.child("public") ?? [])).map((node) =>
      blank(node),
    ),
    ...root
      .all("Definition", "TypeName", "Identifier")
      .filter(({ text }) => text === "Solution")
      .map((node) => replace(node, "YourSolution")),
  ];
  const names = isBare ? ["YourSolution"] : types.map((node) => renamed(node.child("Definition")?.text ?? ""));
  return {
    SOURCE: `/* ${words.en.introduction} */ ${applied(solution, edits)}${isBare ? "\n}" : ""}`,
    CLASSES: JSON.stringify(names).slice(1, -1),
  };
}
