// Runs a program in its language's own tools, outside the page.

import { spawnSync } from "node:child_process";
import { transform } from "sucrase";
import { compile, folderWith, JAVAC } from "./commands.js";

/** Each prints "@ answer" for each case. */
const TOOLS = {
  javascript: (code, cases) => [
    {
      "fix.cjs": `${transform(code, { transforms: ["typescript", "imports"] }).code}
        ;for (const input of ${JSON.stringify(cases)}) console.log("\\n@", solution(...input));`,
    },
    ["node", "--max-old-space-size=1000", "fix.cjs"],
  ],
  python: (code, cases) => [
    {
      "fix.py": code,
      "run.py": `from fix import solution\nfor case in ${JSON.stringify(cases)}: print("\\n@", solution(*case))`,
    },
    ["python3", "run.py"],
  ],
  cpp: (code, cases) => [
    {
      "fix.cpp": `#define main theirs\n${code}\n#undef main\n#include <cstdio>
        int cases[][3] = {${cases.map((input) => `{${input}}`)}};
        int main() { for (auto& c : cases) printf("\\n@ %d\\n", (int)solution(c[0], c[1], c[2])); }`,
    },
    ["clang++", "-std=c++17", "-O1", "-D_GLIBCXX_ASSERTIONS", "fix.cpp", "-o", "fix"],
    ["./fix"],
  ],
  java(code, cases) {
    const [, packageName] = /^package (.*);/m.exec(code) ?? [];
    const [, owner = "Solution"] = /^public class (\w+)/m.exec(code) ?? [];
    return [
      {
        [`${owner}.java`]: code,
        "Cases.java": `${packageName ? `package ${packageName};` : ""} class Cases {
          public static void main(String[] arguments) {
            for (var line : "${cases.join(";")}".split(";")) {
              int[] c = java.util.Arrays.stream(line.split(",")).mapToInt(Integer::parseInt).toArray();
              System.out.println("\\n@ " + new ${owner}().solution(c[0], c[1], c[2]));
            } } }`,
      },
      [...JAVAC, `${owner}.java`, "Cases.java"],
      ["java", "-Xmx1g", `${packageName ? `${packageName}.` : ""}Cases`],
    ];
  },
};

/** What it printed. Undefined if it does not compile, crashes, or runs for longer than that. */
export function printedBy(language, code, cases, limitMs = 300_000) {
  const [files, ...commands] = TOOLS[language](code, cases);
  const [command, ...args] = commands.pop();
  const built = commands.length > 0 ? compile(files, commands[0]) : { folder: folderWith(files), status: 0 };
  if (built.status !== 0) return undefined;
  const options = { cwd: built.folder, timeout: limitMs, encoding: "utf8", maxBuffer: 2 ** 26 };
  const { status, stdout } = spawnSync(command, args, options);
  return status === 0 ? stdout : undefined;
}

export const answersIn = (printed = "") => Array.from(printed.matchAll(/^@ (.*)$/gm), (match) => match[1]);

const range = (last) => Array.from({ length: last }, (_, i) => i + 1);

export const casesUpTo = (last) =>
  range(last).flatMap((y) => range(y).flatMap((x) => range(y - 1).map((n) => [x, y, n])));

/** For a fix. */
export const PROVING_CASES = [
  ...casesUpTo(24),
  [1, 1e6, 1],
  [1, 1e6, 999_999],
  [500_001, 1e6, 1],
  [1, 65_536, 999],
  [2, 999_999, 4],
  [1e6, 1e6, 1],
];

/** The lines that the judge's compiler refuses, under either of its standards. */
export function linesRefusedByClang(source) {
  const errors = ["c++17", "c++20"].map((standard) => {
    const flags = [`-std=${standard}`, "-Werror=c++20-extensions", "-fsyntax-only"];
    return compile({ "solution.cpp": source }, ["clang++", ...flags, "solution.cpp"]).printed;
  });
  // An error inside a template is followed by the line that used it.
  const places = errors.join("").matchAll(/^solution\.cpp:(\d+):\d+: (error|note: in instantiation)/gm);
  return [...new Set(Array.from(places, ([, line]) => Number(line)))];
}
