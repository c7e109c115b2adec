// `trace` and `finding` in the real runtimes. corpus.test.js compares traced and plain runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { folderWith, needs, run } from "../support/commands.js";
import { example } from "../support/examples.js";
import { programs, unmarked } from "../support/planted.js";
import { bfs, edited, takeAway } from "../support/programs.js";

const CPYTHON = `import json, sys
from program import solution
steps, depth = [], 0
def follow(frame, event, _):
    global depth
    if not frame.f_code.co_filename.endswith("program.py"): return None
    depth += {"call": 1, "return": -1}.get(event, 0)
    if event == "line": steps.append([frame.f_lineno, depth])
    return follow
sys.settrace(follow)
solution(2, 17, 9)
sys.settrace(None)
print(json.dumps(steps))`;

test("Python's steps and depths are CPython's", needs("python3"), async () => {
  const { trace } = await checker();
  for (const { name, marked } of programs.filter(({ language }) => language === "python")) {
    const source = unmarked(marked);
    const expected = JSON.parse(run(folderWith({ "program.py": source, "run.py": CPYTHON }), "python3", ["run.py"]));
    const { steps, got, complete } = await trace(source, [2, 17, 9]);
    assert.deepEqual([steps.map(({ line, depth }) => [line, depth]), got, complete], [expected, 3, true], name);
  }
});

test("Python shows values in its own notation, runs none of the learner's code, and skips a filling loop", async () => {
  const { trace } = await checker();
  const { steps, got, complete } = await trace(
    `from collections import deque
runs = 0
def spy(*_):
    global runs
    runs += 1
    return 1
class Node:
    __repr__ = __len__ = __iter__ = __getattr__ = __bool__ = spy
    def __init__(self): self.value = (1,)
class Bag(list):
    __repr__ = __len__ = __iter__ = __getitem__ = spy
def solution(x, y, n):
    table = [0 for _ in range(1000001)]
    for i in range(1000001):
        table[i] = float("inf")
    table[x] = 0
    node, bag, empty, queue, depths = Node(), Bag([1]), set(), deque([(x, None)]), {"a": True}
    return runs`,
    [2, 3, 1],
  );
  assert.deepEqual([got, complete, steps.length < 20], [0, true, true]);
  const { x: _x, y: _y, n: _n, ...shown } = steps.at(-1).variables;
  assert.deepEqual(shown, {
    runs: "0",
    table: "[inf, inf, 0, inf, …]",
    i: "1000000",
    node: "Node(value=(1,))",
    bag: "[1]",
    empty: "set()",
    queue: "deque([(2, None)])",
    depths: "{'a': True}",
  });
});

test("C++ shows its containers, structs and arrays, and the calls of a lambda", async () => {
  const { trace } = await checker();
  const { steps, got } = await trace(
    `#include <bits/stdc++.h>
using namespace std;
struct Node { int value; bool seen; Node(int v) : value(v), seen(false) {} int* begin() const { abort(); } };
int table[1000001];
int solution(int x, int y, int n) {
    for (int i = 0; i <= 1000000; i++) table[i] = -1;
    int* heap = new int[2](); int sized[y]; fill(sized, sized + y, 7);
    queue<pair<int, long long>> q; q.push({x, 1LL << 60});
    stack<Node> nodes; nodes.push(Node(4));
    map<int, set<int>> groups; groups[1].insert(2);
    vector<bool> marks(2); string word = "a"; unique_ptr<int> owner;
    tuple<int, int, bool> three{1, 2, true};
    function<int(int)> depth = [&](int v) {
        return v < y and not marks[0] ? 1 + depth(v + n) : 0;
    };
    table[x] = depth(x);
    return table[x];
}`,
    [1, 3, 1],
  );
  assert.deepEqual([got, steps.filter(({ line }) => line === 14).map(({ depth }) => depth)], [2, [2, 3, 4]]);
  const { x: _x, y: _y, n: _n, owner: _owner, ...shown } = steps.at(-1).variables;
  assert.deepEqual(shown, {
    table: "{-1, 2, -1, -1, …}",
    heap: "{0, 0}",
    sized: "{7, 7, 7}",
    q: "{{1, 1152921504606846976}}",
    nodes: "{{4, false}}",
    groups: "{1: {2}}",
    marks: "{false, false}",
    word: '"a"',
    three: "{1, 2, true}",
  });
});

test("a long run keeps 5,000 steps and its result; a crash keeps its steps and says why", async () => {
  const { trace } = await checker();
  for (const extension of ["js", "py", "cpp"]) {
    const { steps, moves, ...rest } = await trace(takeAway("bfs", `solution.${extension}`), [1, 1e6, 1]);
    assert.deepEqual([steps.length, rest], [5000, { expected: 19, got: 19, complete: false }], extension);
    const first = moves.slice(0, 3).map(({ step, ...move }) => Object.values(move).join(" "));
    assert.deepEqual(first, ["add 1 2 true", "double 1 2 false", "triple 1 3 true"], extension);
    assert.ok(moves.length > 100 && moves.every(({ step }, i) => step < 5000 && step >= (moves[i - 1]?.step ?? 0)));
  }
  const { steps, ...crash } = await trace(
    "```python\ndef solution(x, y, n):\n    a = []\n    return a[x]\n```",
    [1, 2, 1],
  );
  assert.deepEqual(crash, { expected: 1, message: "IndexError: list index out of range", complete: true });
  assert.deepEqual(
    steps.map(({ line }) => line),
    [3, 4],
  );
  const quickly = await checker({ isHurried: true });
  const endless = await quickly.trace("function solution() { for (;;); }", [1, 2, 1]);
  assert.deepEqual(
    [endless.complete, "got" in endless, /not ended after \d+\.\d s/.test(endless.message)],
    [false, false, true],
  );
});

test("code that cannot run gets a message, and bad arguments reject", async () => {
  const { trace } = await checker();
  for (const [source, message] of [
    [edited(bfs, "return -1;", "return -;"), /Unexpected token/],
    ["def solution(x, y, n)\n    return 1", /SyntaxError/],
    ["const other = 1", /no function named solution/],
    ["fun solution(x: Int, y: Int, n: Int): Int = 0", /cannot run in a page/],
  ]) {
    const result = await trace(source, [1, 2, 1]);
    assert.deepEqual([result.expected, result.steps, result.complete], [1, [], false]);
    assert.match(result.message, message);
  }
  for (const [given, field] of [
    [[7, [1, 2, 1]], "source"],
    [[bfs, [1, 2]], "input"],
    [[bfs, [0, 2, 1]], "x"],
    [[bfs, [1, 2.5, 1]], "y"],
    [[bfs, [1, 2, 1e7]], "n"],
    [[bfs, [1, 2, 1], { language: "perl" }], "language"],
  ]) {
    await assert.rejects(trace(...given), new RegExp(`Error: ${field} `));
  }
});

test("each language reports the move that it missed, or the line that lost the count", async () => {
  const check = await checker();
  for (const [name, finding] of [
    ["elif-chain", { code: "missed-move", move: { op: "double", from: 3, to: 6 }, line: 13 }],
    ["loop-ends-early", { code: "missed-move", move: { op: "double", from: 2, to: 4 }, line: 8 }],
    ["count-per-value", { code: "lost-count", line: 11 }],
  ]) {
    assert.deepEqual((await check(example(name), {})).finding, finding, name);
  }
});

test("Python shows slots and private fields, steps through a loop on one line, and keeps an f-string", async () => {
  const { trace } = await checker();
  const { steps, got } = await trace(
    `class Entry:
    __slots__ = ("value", "count", "unset")
class Queue:
    def __init__(self): self._items = []; self.__head = 0
def solution(x, y, n):
    entry, queue, total = Entry(), Queue(), sum([v for v in (1, 2)])
    for v in [w for w in (1, 2, 3)]: total += v
    entry.value, entry.count, text = x, total, f"{x + n=}"
    return len(text)`,
    [10, 40, 5],
  );
  assert.deepEqual([got, steps.map(({ line }) => line)], [8, [6, 7, 7, 7, 7, 8, 9]]);
  const { entry, queue } = steps.at(-1).variables;
  assert.deepEqual([entry, queue], ["Entry(value=10, count=9)", "Queue(_items=[], _Queue__head=0)"]);
});

test("C++ shows private fields", async () => {
  const { steps } = await (await checker()).trace(
    `#include <vector>
template <class T> class Node { T value; protected: int count = 3; public: Node(T v) : value(v) {} };
int solution(int x, int y, int n) {
    Node<int> node(x);
    return 0;
}`,
    [1, 3, 1],
  );
  assert.equal(steps.at(-1).variables.node, "{1, 3}");
});

test("an index out of range is named with the size, however late it comes", async () => {
  const check = await checker();
  const loop = "for (int i = 0; i <= 9000; i += n) dp[i * 2] += i;";
  for (const [source, index] of [
    ["def solution(x, y, n):\n    dp = [0] * 9001\n    for i in range(0, 9000, n):\n        dp[i * 2] += i", "9,002"],
    ["def solution(x, y, n):\n    dp = [0] * 9001\n    for i in range(9999):\n        dp[i] = 0", "9,001"],
    ["def solution(x, y, n):\n    dp = [0] * 9001\n    return dp[-1] + dp[x - 9999]", "-9,998"],
    [
      `#include <vector>\nint solution(int x, int y, int n) {\nstd::vector<int> dp(9001);\n${loop}\nreturn 0; }`,
      "9,002",
    ],
    [
      `class Solution { public int solution(int x, int y, int n) {\nint[] dp = new int[9001];\n${loop}\nreturn 0; } }`,
      "9,002",
    ],
  ]) {
    const { message } = await check(source, {});
    assert.equal(message.split("\n")[0], `It used index ${index} of \`dp\`, which has 9,001 cells.`, source);
  }
});
