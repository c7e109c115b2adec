// What is done to C++ as text. long/cpp.test.js and long/notes.test.js compile it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, needs, run } from "../support/commands.js";
import { codeOf, fromChecker } from "../support/source.js";

const { adapted } = await fromChecker("languages/cpp/adapt.ts");
const { callOf, withoutOwnTests } = await fromChecker("languages/cpp/entry.ts");
const { behindSwitch } = await fromChecker("languages/cpp/variants.ts");
const { leansOnLibraryWidths, widened } = await fromChecker("languages/cpp/widths.ts");

test("types that have 64 bits on the judge are widened, and nothing else is", () => {
  for (const [source, expected = source] of [
    ["unsigned long a = 1UL << 40, b = 0x1FL + 1'000l;", "unsigned long long a = 1ULL << 40, b = 0x1FLL + 1'000LL;"],
    [
      "std::size_t a = SIZE_MAX; vector<long> b{LONG_MAX};",
      "std::uint64_t a = ULLONG_MAX; vector<long long> b{LLONG_MAX};",
    ],
    ["#define ll long\n#define BIG (1L << 40)\n", "#define ll long long\n#define BIG (1LL << 40)\n"],
    ["int a = long(b) + __builtin_clzl(c);", "int a = int64_t(b) + __builtin_clzll(c);"],
    ["long double a = 1.0L + 1e5L; long long b = 1LL; long unsigned long c; double long d;"],
    [`auto a = "long 1L size_t"; auto b = R"(long)"; char c = 'L'; // long\n/* 2L */ int along;`],
    ['#define NAME "long"\n#include <long.h>\n'],
  ]) {
    assert.equal(widened(codeOf("cpp", source)), expected);
  }
});

test("what cannot be widened is in doubt", () => {
  const doubts = (line) => leansOnLibraryWidths(codeOf("cpp", `void f() { ${line}; }`));
  const lines = ["vector<int>::size_type a", 'sprintf(key, "%ld,%ld", a, b)', 'printf("%ld", v.size())'];
  assert.deepEqual(lines.map(doubts), [true, true, false]);
});

test("a name that clashes is changed, but not in strings or where it is the library's", () => {
  const record = "struct P { int @; P(int a) : @(a) {} }; struct Q { int count() { return 1; } int count(int); };";
  const source = '@ = 1; RECORD int f() { return @ + p.@ + s.count(1) + std::count(a, b, "count"); }';
  const named = (name) => `int ${source.replace("RECORD", record).replaceAll("@", name)}`;
  const clash = { isError: true, line: 1, column: 1, message: "reference to 'count' is ambiguous" };
  assert.equal(adapted(codeOf("cpp", named("count")), [clash]).source, named("count_minops"));
});

test("an array of variable size keeps its first cells, and an enumerator may have a macro's name", () => {
  const after = (source, message, column) =>
    adapted(codeOf("cpp", source), [{ isError: true, line: 1, column, message }]).source;
  assert.match(after("int f(int y){ char s[y] = {'a'}; }", "[-Wvla]", 22), /s\[0\] = 'a';/);
  assert.equal(after("enum { A, INFINITY };", "expected identifier", 11), "enum { A, INFINITY_minops };");
});

test("only a trial call is left out, and only a real class is called through", () => {
  assert.equal(withoutOwnTests(codeOf("cpp", "int a = setUp() + solution(1, 2, 3);")).source, "int a = setUp() + 0;");
  const calls = ["// class Solution\n", "class Solution {};"].map((source) => callOf(codeOf("cpp", source)));
  assert.deepEqual(calls, ["solution", "Solution().solution"]);
});

test("expressions group as the compiler groups them, where the parser does not", () => {
  const grouped = (node) =>
    node.is("binary", "conditional", "assignment") ? `(${node.children.map(grouped).join(" ")})` : node.text;
  for (const [expression, expected] of [
    ["a < y && d[a] > d[b] + 1", "((a < y) && (d[a] > (d[b] + 1)))"],
    ["r = a > b ? c : d", "(r = ((a > b) c d))"],
    ["a ? b : c > d", "(a b (c > d))"],
    ["a % 2 == 0 and b or not c", "((((a % 2) == 0) and b) or not c)"],
    ["a - b - c * 2", "((a - b) - (c * 2))"],
  ]) {
    const [statement] = codeOf("cpp", `int f() { return ${expression}; }`).all("jump");
    assert.equal(grouped(statement.value), expected);
  }
});

test("our own C++ compiles with warnings as errors", needs("clang++"), async () => {
  const { default: frame } = await fromChecker("languages/cpp/frame.cpp?text");
  const { default: heap } = await fromChecker("languages/cpp/heap.cpp?text");
  const { fill } = await fromChecker("languages/cpp/template.ts");
  const SOURCE = "int solution(int x, int y, int n) { return x + y + n; }";
  const counted = "#include <vector>\nint use(std::vector<int> v) { return minopsCount(0, minopsMoves(1, v)[0]); }";
  const headers = "#include <cstdio>\n#include <cstdlib>\n#include <type_traits>\n";
  const folder = folderWith({
    "heap.cpp": `${headers}#define __builtin_wasm_memory_grow(memory, pages) pages\n${heap}`,
    "frame.cpp": `${headers}${fill(frame, { PRELUDE: "", SOURCE, CALL: "solution" })}\n${counted}`,
  });
  const strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror"];
  for (const options of [
    // Only a compiler for wasm knows export_name, and how to grow its memory.
    ["-std=c++20", "heap.cpp"],
    ["-std=c++20", "-Dexport_name(name)=used", "frame.cpp"],
  ]) {
    assert.equal(run(folder, "clang++", [...strict, ...options]), "");
  }
});

test("a mutant of a method or a function keeps its type of result", () => {
  const source = "struct S { long long size() { return 1; } }; int* first() { return 1; }";
  const codes = [source, source.replaceAll("1", "2")].map((one) => codeOf("cpp", one));
  assert.deepEqual(behindSwitch(codes, new Set()).source.match(/(?<=-> )[^{]*\S(?= +\{)/g), ["long long", "int*"]);
});
