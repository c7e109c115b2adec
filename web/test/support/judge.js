// A stand-in for the judge's Run button. The real one was not tried.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { folderWith } from "./commands.js";
import { codeOf, fromChecker, go, LANGUAGES } from "./source.js";

const { routeCalls, testProgram } = await fromChecker("route/program.ts");
const { readOutput } = await fromChecker("route/reading.ts");

const EXAMPLES = [
  [10, 40, 5, 2],
  [10, 40, 30, 1],
  [2, 5, 4, -1],
];

/** Each harness brings its own main, and prints what `solution` returned. */
const HARNESSES = {
  python: (code) => ({
    files: {
      "solution.py": code,
      "run.py": "import sys\nfrom solution import solution\nprint('\\n@', solution(*map(int, sys.argv[1:])))",
    },
    run: ["python3", "run.py"],
  }),
  java: (code) => ({
    files: {
      "Solution.java": code,
      "Main.java": `public class Main { public static void main(String[] a) {
        int[] v = java.util.Arrays.stream(a).mapToInt(Integer::parseInt).toArray();
        System.out.println("\\n@ " + new Solution().solution(v[0], v[1], v[2])); } }`,
    },
    build: ["javac", "Main.java", "Solution.java"],
    run: ["java", "-Xmx1g", "Main"],
  }),
  cpp: (code) => ({
    files: {
      "all.cpp": `${code}\n#include <cstdio>\nint main(int, char** a) {
        int v[3]; for (int i = 0; i < 3; i++) sscanf(a[i + 1], "%d", v + i);
        printf("\\n@ %d\\n", solution(v[0], v[1], v[2])); }`,
    },
    build: ["g++", "-std=c++17", "-O2", "all.cpp", "-o", "all"],
    run: ["./all"],
  }),
};

/**
 * The judge stops a run after 10 s, so a test program gives up a little sooner. How far it has come by then
 * depends on the machine. So this checks the program's own allowance, and puts `seconds` in its place.
 */
function withAllowance(code, seconds) {
  const [declaration, allowance] = /SECONDS_ON_JUDGE = ([\d.]+)/.exec(code);
  assert.ok(allowance >= 8 && allowance <= 8.5, declaration);
  return code.replace(declaration, `SECONDS_ON_JUDGE = ${seconds}`);
}

/** Runs each example in a process of its own, and returns all that the judge would show. */
export function runOnJudge(language, code, { seconds = 120 } = {}) {
  const { files, build, run } = HARNESSES[language](withAllowance(code, seconds));
  const options = { cwd: folderWith(files), encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } };
  const built = build && spawnSync(build[0], build.slice(1), options);
  if (built?.status) return built.stderr;
  const tests = EXAMPLES.map(([x, y, n, expected], i) => {
    const { stdout, error } = spawnSync(run[0], [...run.slice(1), x, y, n], {
      ...options,
      timeout: (seconds + 20) * 1000,
      killSignal: "SIGKILL",
    });
    const [printed, got] = stdout.split("\n@ ");
    const result = error
      ? "실행 시간이 10.0초를 초과하여 실행이 중단되었습니다."
      : got
        ? `실행한 결괏값 ${got.trim()}`
        : "실행 중단";
    const heading = `테스트 ${i + 1}\n입력값 〉\t${x}, ${y}, ${n}\n기댓값 〉\t${expected}`;
    return `${heading}\n실행 결과 〉\t${result}\n출력 〉\t${printed}`;
  });
  return `${tests.join("\n")}\n테스트 결과\n3개 중 0개 성공`;
}

export const programFor = (language, source, wording = "en") =>
  testProgram(LANGUAGES[language].route, routeCalls(go), source, wording);

/** What the judge shows for a solution's test program, and what Check reads in that. */
export function viaJudge(language, source, { wording, seconds } = {}) {
  const output = runOnJudge(language, programFor(language, source, wording), { seconds });
  return { output, ...readOutput(go, output, codeOf(language, source)) };
}
