// Programs that the judge may refuse get a note on that line, and others get none. All are wrong, to end at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { needs } from "../support/commands.js";
import { linesRefusedByClang } from "../support/own-tools.js";
import { takeAway } from "../support/programs.js";

function cpp(headers, line, globals = "") {
  const includes = headers.replace(/(\S+) ?/g, "#include <$1>\n");
  return `${includes}using namespace std;\n${globals}\nint solution(int x, int y, int n) {\n${line}\nreturn -7;\n}`;
}

const MISSING = [
  cpp("string vector", "queue<int> q; q.push(x);"),
  cpp("vector queue", "std::unordered_set<int> seen;"),
  cpp("string vector", "vector<int> dp(y, INT_MAX);"),
  cpp("string vector", "int dp[9]; memset(dp, 0, sizeof dp);"),
  cpp("string vector", "vector<int> v(9); sort(v.begin(), v.end());"),
  cpp("string vector", "x = min({x, y, n});"),
  cpp("string vector", "cout << x;"),
  cpp("vector", "set<int> a;\nmap<int, int> b;\nset<int> c;"),
  cpp("vector", "", "typedef stack<int> Stack;"),
];
const NOT_PORTABLE = [
  cpp("vector", "int a = 1, dp[y + 1] = {1, 2}, seen[y][2] = {{0}}; if (dp[1] != 2 || seen[1][1]) return a;"),
  cpp("vector", "/* 한글 */ bool seen[y + 1] = {false,};"),
  cpp("vector", "long long far = x; int next[] = {far * 2, n};"),
  cpp("vector", "vector<int> v = {x / 2.0};"),
  cpp("vector", "min = x;", "int min;"),
  cpp("algorithm set", "set<int> s; count += s.count(x);", "int count = 0;"),
  cpp("bits/stdc++.h", "visit[1] = true;", "bool visit[9];"),
  cpp("bits/stdc++.h", "norm = 1;", "int norm;"),
  cpp("cstring", "", "int index;"),
  cpp("vector", "pair<int, int> p; auto [a, b] = p; [&] { return a; }();"),
  cpp("vector", "vector<Node> v; v.emplace_back(x, 0);", "struct Node { int value, count; };"),
  cpp("vector", "register int i = x;"),
  cpp("vector", "long a = x; a = min(a, 1LL);"),
];
const ACCEPTED = [
  cpp("string vector", 'x = min(x, abs(y)); swap(x, y); pair<int, int> p; printf("%d", x);'),
  cpp("queue", "vector<int> v; deque<int> d; priority_queue<int, vector<int>, greater<int>> q;"),
  cpp("bits/stdc++.h", "unordered_map<int, int> m; x = max({x, INT_MAX});"),
  cpp("limits.h string.h", "int a[] = {INT_MAX}; memset(a, 0, 4);"),
  cpp("set", "set<int> s; s.find(x); s.count(x); int queue[9], map = 0; if (map < x) queue[0] = 1; // stack<int>"),
  cpp("vector", "queue<int> q; sort(x);", "template <class T> struct queue {}; void sort(int) {}"),
  cpp("vector", "vector<pair<int, int>> v; v.emplace_back(x, 0);"),
  cpp("vector", "visit[y1] = count;", "int count, y1, visit[9];"),
  cpp("vector", "x = INFINITY + INT_MAX;", "const int INFINITY = 1e9, INT_MAX = 9;"),
  cpp("vector", "const int size = 9; int fixed[size] = {0}, sized[y + 1]; long long far[] = {x, 1};"),
  cpp("vector", "for (size_t i = 0; i < 2; i++) { long a = min(1L, (long) i); }"),
];

test("C++ has a note just where clang++ refuses it", needs("clang++"), async () => {
  const check = await checker({ endsAtVerdict: true });
  const faults = [];
  for (const [code, sources] of [
    ["missing-include", MISSING],
    ["not-portable", NOT_PORTABLE],
    [undefined, ACCEPTED],
  ]) {
    for (const source of sources) {
      const refused = linesRefusedByClang(source);
      const { got, notes = [], message } = await check(source, { language: "cpp" });
      const isRight = notes.every((note) => note.code === code && refused.includes(note.line));
      if (got !== -7 || !isRight || notes[0]?.line !== refused[0] || !refused[0] !== !code)
        faults.push({ source, refused, notes, message });
    }
  }
  assert.deepEqual(faults, []);
});

/** Each was tried in CPython 3.10, which fails on the line that has the mark, and takes those that have none. */
const PYTHON = {
  "not-portable": [
    "def f(a: List[int]): pass #!",
    "class Node:\n    def link(self, other: Node): pass #!",
    "table: Dict = {} #!",
    "def f():\n    def g() -> Optional[int]: pass #!\nf()",
    "from itertools import batched #!",
    "import math as m\nroot = m.cbrt(8) #!",
    "from heapq import *\nheappush_max([], 1) #!",
    "type Queue = list[int] #!",
    "def first[T](a: list[T]): pass #!",
    "try: pass\nexcept KeyError, IndexError: pass #!",
    'd = {"a": 1}\ntext = f"{d["a"]}" #!',
    `text = f"{'\\n'.join([])}" #!`,
    "import hypothesis #!",
    "exit(1) #!",
  ],
  "reads-input": [
    "x, y, n = map(int, input().split()) #!\nprint(x)",
    "import sys\ndef main():\n    return int(sys.stdin.readline()) #!\nmain()",
    'import sys\nsys.stdin = open("input.txt") #!',
  ],
  none: [
    "from __future__ import annotations\ndef f(a: List[int]) -> Node: pass",
    'from typing import *\ndef f(a: List[int], b: "Node", c: int | None = None):\n    local: Unknown = 1',
    "class Node:\n    Key = int\n    def f(self, key: Key): pass\ndef g(node: Node): pass",
    `d = {'a': 1}\ntext = f"{d['a']:>{3}}\\n" + f'''{d['a']}'''`,
    "match 1:\n    case 1: pass\nfrom itertools import pairwise\ndef batched(): pass\nbatched()",
    "try:\n    from itertools import batched\nexcept ImportError: pass",
    'import sys\ninput = sys.stdin.readline\nif __name__ == "__main__":\n    input()',
    "try: input()\nexcept EOFError: pass",
  ],
};

test("Python has a note just where 3.10 would not load it", async () => {
  const check = await checker({ endsAtVerdict: true });
  const faults = [];
  for (const [code, programs] of Object.entries(PYTHON)) {
    for (const program of programs) {
      const line = program.split("\n").findIndex((text) => text.endsWith("#!")) + 1;
      const result = await check(`${program}\ndef solution(x, y, n): return -7`, { language: "python" });
      if (result.got !== -7 || JSON.stringify(result.notes) !== JSON.stringify(line ? [{ code, line }] : undefined))
        faults.push({ program, result });
    }
  }
  assert.deepEqual(faults, []);
});

test("a file is loaded once with its trial calls, and one that fails or does not end gets a note", async () => {
  const check = await checker({ isHurried: true });
  const [python, javascript] = ["py", "js"].map((extension) => takeAway("reverse", `solution.${extension}`).trimEnd());
  for (const [program, trial, isNoted] of [
    [python, "print(solution(10, 40))", true],
    [python, "assert solution(10, 40, 5) == 3", true],
    [python, "assert solution(10, 40, 5) == 2", false],
    [python, 'if __name__ == "__main__": solution()', false],
    [javascript, "while (solution(10, 40, 5));", true],
    [javascript, "console.log(solution(10, 40, 5));", false],
  ]) {
    const { verdict, notes } = await check(`${program}\n${trial}`, {});
    const line = program.split("\n").length + 1;
    assert.deepEqual([verdict, notes], ["pass", isNoted ? [{ code: "not-portable", line }] : undefined], trial);
  }
});

test("a result that may depend on the runtime has a note", async () => {
  const check = await checker();
  const level = (through) => cpp("unordered_set", `unordered_set<int> level{x, y}, seen{x, y};\n${through}`);
  for (const [source, line] of [
    ["function solution(x, y) {\nreturn Math.ceil(Math.log(y / x) / Math.log(3)) - 7;\n}", 2],
    [level("for (int v : level) n += seen.count(v);"), 6],
    [level("n += seen.count(x);")],
    ["def solution(x, y, n):\n    level = {x, y}\n    for v in level: n += v\n    return -7"],
  ])
    assert.deepEqual((await check(source, {})).notes, line && [{ code: "not-portable", line }], source);
});
