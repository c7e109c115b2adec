// The judge's route: the reader on its own, and one run of each test program. long/route.test.js has more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, needs, run } from "../support/commands.js";
import { AMPLE, programFor, TIME_OUT, viaJudge } from "../support/judge.js";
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
  const { earlier, cause, complete } = reportOn(`wrong:9:=${indexOf("after previous", "2,2,1")}/`);
  assert.deepEqual([earlier, cause.id, complete], [[1, 2, 1, 1], "state", true]);
  assert.ok(indexOf("after previous", "") > indexOf("alone", "250001"), "every call has passed alone by then");
  const noted = reportOn("note:input:10=0/");
  assert.deepEqual([noted.verdict, noted.notes], ["pass", [{ reason: "input", line: 10 }]]);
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
    // Our own headline alone is not the judge's message, though it has the same words.
    ["시간 초과예요: x = 1, y = 1000000, n = 1", "cut"],
    ["런타임 에러가 났어요: x = 1, y = 2, n = 1\nIndexError (줄 4)", "cut"],
    // No test program prints these: a call that it does not have, and a wrong answer that is right.
    [`minops/2/${id}/0/wrong:7:=99999/end`, "cut"],
    [`minops/2/${id}/0/wrong:1:=0/end`, "cut"],
    [`minops/2/${idOf(calls, "other")}/0/end`, "other-code"],
    ["minops/1/0badc0de/pass/end", "other-code"],
    ["Solution.java:3: error: ';' expected", "compile-error"],
    ["Solution.java:3: error: ';' expected\nint a // 예: x = 10, y = 40, n = 5", "compile-error"],
    ["정확성: 62.5", "nothing"],
  ]) {
    assert.deepEqual([read(text).kind, read(text).testCase], [kind, testCase], text);
  }
});

test("the judge's own messages are results with no input", () => {
  for (const [text, verdict, message, error] of [
    [`실행 결과 〉\t${TIME_OUT}`, "slow"],
    [TIME_OUT.replaceAll(" ", "\u00a0"), "slow"],
    ["테스트 1 〉\t실패 (시간 초과)", "slow"],
    ["실행 결과 〉\tsignal: aborted (core dumped)\n테스트 2", "crash", "signal: aborted (core dumped)"],
    ["실패 (signal: segmentation fault (core dumped))", "crash", "signal: segmentation fault (core dumped)"],
    [
      'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space\n\tat A',
      "crash",
      "java.lang.OutOfMemoryError: Java heap space",
      "memory",
    ],
  ]) {
    const { kind, report } = read(text);
    assert.deepEqual(
      [kind, report.verdict, report.message, report.error, report.testCase],
      ["ended", verdict, message, error, undefined],
    );
  }
  assert.equal(read("solution.cpp:3:1: error: expected ';'\nint a // 시간 초과").kind, "compile-error");
});

test("a compiler's error is read with its line, and one in the test program says nothing of that", () => {
  const code = codeOf("cpp", "int solution(int x, int y, int n) {\n  return count\n}\n");
  for (const [output, line, message, slip] of [
    ["\x1b[1msolution.cpp:2:15: \x1b[0;31merror: \x1b[0mexpected ';' after", 2, "expected ';' after", "missing"],
    ["/usr/include/stl_algo.h:90:5: error: no match\nsolution.cpp:2:3: note: here", 2, "no match"],
    ["minops_test.cpp:2:12: error: no matching function for call to 'minops_your_solution'", 1, "", "signature"],
    ["minops_test.cpp:99:1: error: expected unqualified-id", undefined, ""],
  ]) {
    const { report } = readOutput(go, output, code);
    assert.deepEqual([report.line, report.message, report.slip?.kind], [line, message, slip], output);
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
  ["cpp", "clang++", "cpp"],
]) {
  test(`${language}: one line of the Korean output names the cause`, needs(compiler), () => {
    const source = sample("greedy", extension);
    const { output } = viaJudge(language, source, { ...AMPLE, wording: "ko" });
    assert.match(output, /틀렸어요: x = 1, y = 4, n = 3\n정답 1, 내 결과 2\n.*원래 코드로/s);
    const [line] = /^minops\/.*/m.exec(output);
    assert.ok(line.length < 600, line);
    assert.equal(readOutput(go, line, codeOf(language, source)).report.cause.id, "greedy");
  });
}

test("a __future__ import holds for the whole of a Python program", needs("python3"), () => {
  const source = "from __future__ import annotations\ndef solution(x: Unknown, y, n):\n    return -7\ninput()";
  const { report, output } = viaJudge("python", source);
  assert.deepEqual([report.verdict, report.got, report.notes], ["wrong", -7, [{ reason: "input", line: 4 }]], output);
});

test("our own Java compiles with warnings as errors", needs("javac"), () => {
  const { file } = LANGUAGES.java.route;
  const folder = folderWith({ [file]: programFor("java", takeAway("bfs", "Solution.java")) });
  assert.equal(run(folder, "javac", ["-Xlint:all", "-Werror", file]), "");
});

test("our own C++ compiles with warnings as errors", needs("clang++"), async () => {
  const { default: frame } = await fromChecker("languages/cpp/frame.cpp?text");
  const { default: heap } = await fromChecker("languages/cpp/heap.cpp?text");
  const { fill } = await fromChecker("source/template.ts");
  const SOURCE = "int solution(int x, int y, int n) { return x + y + n; }";
  const counted = "#include <vector>\nint use(std::vector<int> v) { return minopsCount(0, minopsMoves(1, v)[0]); }";
  const headers = "#include <cstdio>\n#include <cstdlib>\n#include <type_traits>\n";
  const folder = folderWith({
    "test.cpp": programFor("cpp", SOURCE),
    "heap.cpp": `${headers}#define __builtin_wasm_memory_grow(memory, pages) pages\n${heap}`,
    "frame.cpp": `${headers}${fill(frame, { PRELUDE: "", SOURCE, CALL: "solution" })}\n${counted}`,
  });
  const strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-DMINOPS_MAIN"];
  for (const options of [
    ["-std=c++17", "test.cpp"],
    ["-std=c++17", "-D_WIN32", "test.cpp"],
    // Only a compiler for wasm knows export_name, and how to grow its memory.
    ["-std=c++20", "heap.cpp"],
    ["-std=c++20", "-Dexport_name(name)=used", "frame.cpp"],
  ]) {
    assert.equal(run(folder, "clang++", [...strict, ...options]), "");
  }
});
