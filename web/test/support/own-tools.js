// Runs a program in its language's own tools, outside the page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { transform } from "sucrase";
import { folderWith } from "./commands.js";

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
      ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".", `${owner}.java`, "Cases.java"],
      ["java", "-Xmx1g", `${packageName ? `${packageName}.` : ""}Cases`],
    ];
  },
};

/** What it printed. Undefined if it does not compile, crashes, or runs for longer than that. */
export function printedBy(language, code, cases, limitMs = 300_000) {
  const [files, ...commands] = TOOLS[language](code, cases);
  const cwd = folderWith(files);
  let printed;
  for (const [i, [command, ...args]] of commands.entries()) {
    const timeout = i === commands.length - 1 ? limitMs : undefined;
    const { status, stdout } = spawnSync(command, args, { cwd, timeout, encoding: "utf8", maxBuffer: 2 ** 26 });
    if (status !== 0) return undefined;
    printed = stdout;
  }
  return printed;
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
    const flags = [`-std=${standard}`, "-Werror=c++20-extensions", "-fsyntax-only", "-xc++", "-"];
    const { stderr, error } = spawnSync("clang++", flags, { input: source, encoding: "utf8" });
    assert.ifError(error);
    return stderr;
  });
  // An error inside a template is followed by the line that used it.
  const places = errors.join("").matchAll(/^<stdin>:(\d+):\d+: (error|note: in instantiation)/gm);
  return [...new Set(Array.from(places, ([, line]) => Number(line)))];
}
