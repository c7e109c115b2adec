// A stand-in for the judge's Run button, as its users describe it. The real one was not tried.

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
      "run.py": "from solution import *\nimport sys\nprint('\\n@', solution(*map(int, sys.argv[1:])))",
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
    build: ["javac", "-encoding", "UTF-8", "-g:none", "Main.java", "Solution.java"],
    run: ["java", "-Xmx1g", "Main"],
  }),
  cpp: (code) => ({
    files: {
      "all.cpp": `${code}\n#include <cstdio>\nint main(int, char** a) {
        int v[3]; for (int i = 0; i < 3; i++) sscanf(a[i + 1], "%d", v + i);
        printf("\\n@ %d\\n", solution(v[0], v[1], v[2])); }`,
    },
    build: ["clang++", "-std=c++17", "-O2", "all.cpp", "-o", "all"],
    run: ["./all"],
  }),
};

const LIMIT_SECONDS = 10;
export const TIME_OUT =
  "실행 시간이 10.0초를 초과하여 실행이 중단되었습니다. 실행 시간이 더 짧은 다른 방법을 찾아보세요.";
const SIGNALS = { SIGABRT: "aborted (core dumped)", SIGSEGV: "segmentation fault (core dumped)", SIGKILL: "killed" };

/** Where a test program has its time in all, and its time for the probes. */
const SECONDS = /(?<=SECONDS_ON_JUDGE = (?:float\(")?)[\d.]+/;
const PROBING_MS = /(?<=if \(*probing\b[^>]*> (?:int\(")?)\d+/;

/** Gives the test program that time, if any, in place of its own. */
function withAllowance(code, place, time) {
  if (!time) return code;
  assert.match(code, place);
  return code.replace(place, time);
}

/** After a time-out or an error, it shows its message and none of the output. */
function shown({ stdout, stderr, error, signal, status }) {
  if (error) return TIME_OUT;
  if (signal) return `signal: ${SIGNALS[signal] ?? signal}`;
  const [printed, got] = stdout.split("\n@ ");
  return status || !got ? stderr : `실행한 결괏값 ${got.trim()}\n출력 〉\t${printed}`;
}

/**
 * Runs each example in a process of its own, and returns all that the judge would show. How far a test program comes in
 * its time depends on the machine. So a test of a verdict gives it `seconds`, and the judge then waits for longer too.
 */
export function runOnJudge(language, code, { seconds, probingMs } = {}) {
  const allowed = withAllowance(withAllowance(code, SECONDS, seconds), PROBING_MS, probingMs);
  const { files, build, run } = HARNESSES[language](allowed);
  const options = { cwd: folderWith(files), encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } };
  const built = build && spawnSync(build[0], build.slice(1), options);
  assert.ifError(built?.error);
  if (built?.status) return built.stderr;
  const limit = { timeout: ((seconds ?? 0) + LIMIT_SECONDS) * 1000, killSignal: "SIGKILL" };
  const tests = EXAMPLES.map(([x, y, n, expected], i) => {
    const result = shown(spawnSync(run[0], [...run.slice(1), x, y, n], { ...options, ...limit }));
    return `테스트 ${i + 1}\n입력값 〉\t${x}, ${y}, ${n}\n기댓값 〉\t${expected}\n실행 결과 〉\t${result}`;
  });
  return `${tests.join("\n")}\n테스트 결과\n3개 중 0개 성공`;
}

/** More than any machine needs. */
export const AMPLE = { seconds: 120, probingMs: 20_000 };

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

export const programFor = (language, source, wording = "en") =>
  testProgram(LANGUAGES[language].route, routeCalls(go), source, wording);

/** What the judge shows for a solution's test program, and what Check reads in that. */
export function viaJudge(language, source, { wording, ...allowance } = AMPLE) {
  const output = runOnJudge(language, programFor(language, source, wording), allowance);
  return { output, ...readOutput(go, output, codeOf(language, source)) };
}
