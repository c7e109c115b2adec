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
    const { steps, ...rest } = await trace(takeAway("bfs", `solution.${extension}`), [1, 1e6, 1]);
    assert.deepEqual([steps.length, rest], [5000, { expected: 19, got: 19, complete: false }], extension);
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
  assert.deepEqual([endless.complete, "got" in endless, /never ends/.test(endless.message)], [false, false, true]);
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
