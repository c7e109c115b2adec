// The judge's route: the reader on its own, and one run of each test program. long/route.test.js has more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, needs, run } from "../support/commands.js";
import { programFor, viaJudge } from "../support/judge.js";
import { sample, takeAway } from "../support/programs.js";
import { codeOf, fromChecker, go, LANGUAGES } from "../support/source.js";

const { idOf, routeCalls } = await fromChecker("route/program.ts");
const { readOutput } = await fromChecker("route/reading.ts");
const { readTyped } = await fromChecker("route/typed.ts");

const calls = routeCalls(go);
const code = codeOf("python", sample("stack", "py"));
const id = idOf(calls, code.source);
const read = (text) => readOutput(go, text, code);
const reportOn = (results, probes = 0) => read(`minops/2/${id}/${probes}/${results}end`).report;
const indexOf = (mode, input) => calls.findIndex((call) => call.mode === mode && `${call.testCase}`.startsWith(input));

test("no result is a pass, and each kind of result is read with its input", () => {
  assert.deepEqual([reportOn("").verdict, reportOn("").passed.worst.length], ["pass", 6]);
  for (const [result, expected] of [
    ["wrong:7:", { verdict: "wrong", got: 7, testCase: [1, 2, 1, 1] }],
    ["wrong:inf:", { got: Infinity }],
    ["wrong:None:", { got: "None" }],
    ["slow::", { verdict: "slow", testCase: [1, 2, 1, 1] }],
    ["undecided::", { verdict: "undecided", obstacle: "time" }],
    ["crash:IndexError:4", { verdict: "crash", message: "IndexError", error: "out-of-range", line: 4 }],
    ["crash:IndexError.pop:4", { message: "IndexError", error: undefined, cause: undefined }],
    ["crash:ModuleNotFoundError:1", { verdict: "undecided", obstacle: "module" }],
    ["invalid:SyntaxError:3", { verdict: "invalid", reason: "syntax", line: 3 }],
    ["invalid:solution:", { verdict: "invalid", reason: "no-solution" }],
  ]) {
    const report = reportOn(`${result}=0/`);
    assert.deepEqual(report, { ...report, ...expected, complete: false }, result);
  }
  const { earlier, cause } = reportOn(`wrong:9:=${indexOf("after previous", "2,2,1")}/`);
  assert.deepEqual([earlier, cause.id], [[1, 2, 1, 1], "state"]);
});

test("the probes name a cause only when all of them were answered", () => {
  const same = calls.flatMap(({ mode, testCase }, i) => (mode === "probe" && testCase[3] === 0 ? i : []));
  const results = `wrong:-1:=${indexOf("alone", "2,2,1")},${same}/`;
  const probes = go.probes().length;
  assert.deepEqual(
    [reportOn(results, probes).cause.id, reportOn(results, probes - 1).cause],
    ["same-value", undefined],
  );
});

test("output that is cut short, from other code or no output at all is recognised", () => {
  const started = `minops ${id}: testing\n(1,2,1) (2,2,1) (1,3,1)`;
  for (const [text, kind, testCase] of [
    [started, "cut", [1, 3, 1, 1]],
    ["(1,2,1) (2,2,1)", "cut", [2, 2, 1, 0]],
    [`${started}\nWrong answer: x = 1, y = 3, n = 1\nminops/2/${id}/0/wrong:7:=2`, "cut"],
    // No test program prints these: a call that it does not have, and a wrong answer that is right.
    [`minops/2/${id}/0/wrong:7:=99999/end`, "cut"],
    [`minops/2/${id}/0/wrong:1:=0/end`, "cut"],
    [`minops/2/${idOf(calls, "other")}/0/end`, "other-code"],
    ["minops/1/0badc0de/pass/end", "other-code"],
    ["Solution.java:3: error: ';' expected", "compile-error"],
    ["정확성: 62.5", "nothing"],
  ]) {
    assert.deepEqual([read(text).kind, read(text).testCase], [kind, testCase], text);
  }
});

test("a line that is broken anywhere, or follows an earlier one, reads the same", () => {
  const line = `minops/2/${id}/0/wrong:7:=2/end`;
  for (let at = 0; at < line.length; at++)
    assert.deepEqual(read(`${line.slice(0, at)}\r\n\u200b\u00a0${line.slice(at)}`), read(line));
  assert.deepEqual(read(`minops/2/${id}/0/end\n${line}`), read(line));
  assert.equal(idOf(calls, code.source.replaceAll("\n", " \n")), id);
});

test("results that are typed in are read as people write them", () => {
  for (const [verdict, results] of Object.entries({
    pass: ["2", "2.0"],
    slow: ["시간 초과", "Time Limit Exceeded", "TLE"],
    crash: ["Runtime Error", "메모리 초과", "런타임 에러"],
    wrong: ["inf", "None", "−1", "2,147,483,647", "-2,147,483,648"],
  })) {
    for (const typed of results) assert.equal(readTyped(go, [10, 40, 5, 2], typed).verdict, verdict, typed);
  }
  assert.equal(readTyped(go, [10, 40, 5, 2], "?"), undefined);
});

for (const [language, compiler, extension] of [
  ["python", "python3", "py"],
  ["java", "javac", "java"],
  ["cpp", "g++", "cpp"],
]) {
  test(`${language}: one line of the Korean output names the cause`, needs(compiler), () => {
    const source = sample("greedy", extension);
    const { output } = viaJudge(language, source, { wording: "ko" });
    assert.match(output, /틀렸어요: x = 1, y = 4, n = 3\n정답 1, 내 결과 2\n.*원래 코드로/s);
    const [line] = /^minops\/.*/m.exec(output);
    assert.ok(line.length < 600, line);
    assert.equal(readOutput(go, line, codeOf(language, source)).report.cause.id, "greedy");
  });
}

test("our own Java compiles with warnings as errors", needs("javac"), () => {
  const { file } = LANGUAGES.java.route;
  const folder = folderWith({ [file]: programFor("java", takeAway("bfs", "Solution.java")) });
  assert.equal(run(folder, "javac", ["-Xlint:all", "-Werror", file]), "");
});

test("our own C++ compiles with warnings as errors", needs("g++"), async () => {
  const { default: frame } = await fromChecker("languages/cpp/frame.cpp?text");
  const { fill } = await fromChecker("source/template.ts");
  const SOURCE = "int solution(int x, int y, int n) { return x + y + n; }";
  const counted = "#include <vector>\nint use(std::vector<int> v) { return minopsCount(0, minopsMoves(1, v)[0]); }";
  const folder = folderWith({
    "test.cpp": programFor("cpp", SOURCE),
    "frame.cpp": `#include <cstdio>\n#include <type_traits>\n${fill(frame, { SOURCE, CALL: "solution" })}\n${counted}`,
  });
  const strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-DMINOPS_MAIN"];
  for (const options of [
    ["-std=c++17", "test.cpp"],
    ["-std=c++17", "-D_WIN32", "test.cpp"],
    // Only a compiler for wasm knows export_name.
    ["-std=c++20", "-Dexport_name(name)=used", "frame.cpp"],
  ]) {
    assert.equal(run(folder, "g++", [...strict, ...options]), "");
  }
});
