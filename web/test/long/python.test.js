import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { examples } from "../support/examples.js";
import { distanceBfs, edited, sample } from "../support/programs.js";

const PASS = { verdict: "pass", language: "python", complete: true };
const UNDECIDED = { verdict: "undecided", language: "python", complete: false };
const bfs = distanceBfs("solution.py");
const bfsWith = (line) => edited(bfs, "n):\n", `n):\n    ${line}\n`);

async function python(options) {
  const check = await checker(options);
  return (source) => check(source, { language: "auto" });
}

test("Python as learners write it passes", async () => {
  const source = `python
import sys
from functools import lru_cache
from typing import List
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline

def solution(x: int, y: int, n: int) -> int:
\t"""한글 설명"""
\t@lru_cache(maxsize=None)
\tdef depth(k):
\t\treturn k and 1 + depth(k - 1)
\tassert sys.maxsize > 10 ** 18 and (y != 17 or depth(20000) == 20000)
\tlevel: List[int] = [y]  # 거꾸로
\tseen, count = set(), 0
\twhile level and x not in level:
\t\tlevel = {w for v in level for w in (v - n, v % 2 == 0 and v // 2, v % 3 == 0 and v // 3) if w >= x} - seen
\t\tseen |= level
\t\tcount += 1
\treturn count if level else -1

if __name__ == "__main__":
\tprint(solution(*map(int, input().split())))
`;
  assert.deepEqual(await (await python())(source), PASS);
});

test("errors carry the learner's line", async () => {
  const check = await python({ endsAtVerdict: true });
  for (const [source, verdict, line, message] of [
    ["def solution(x, y, n)\n    return 1", "invalid", 1, /SyntaxError: expected ':'/],
    ["```python\ndef solution(x, y, n):\n    a = 1\n  return a\n```", "invalid", 4, /IndentationError/],
    ["def solve(x, y, n):\n    return 1", "invalid", undefined, /no function named solution/],
    ["def solution(x, y, n):\n    return 1\nlimit = missing", "crash", 3, /NameError/],
    ["import heapq\ndef solution(x, y, n):\n    return heapq.heappop(None)", "crash", 3, /TypeError/],
    [
      "import sys\nsys.setrecursionlimit(10 ** 6)\ndef solution(x, y, n):\n    return solution(x, y, n)",
      "crash",
      4,
      /RecursionError/,
    ],
    // In one request, since filling the memory bit by bit would race the time limit.
    ["def solution(x, y, n):\n    size = 10 ** 9\n    return len([0] * size)", "crash", 3, /MemoryError/],
  ]) {
    const result = await check(source);
    assert.deepEqual([result.verdict, result.line], [verdict, line], source);
    assert.match(result.message, message);
  }
});

test("a queue that takes the last of the memory gives a MemoryError", async () => {
  const check = await python({ endsAtVerdict: true });
  // The ballast is never written to, so it is made well within the time limit.
  const ballast = `ballast = []
try:
    while True: ballast.append(bytes(2 ** 22))
except MemoryError: ballast.pop()`;
  const search = `from collections import deque
def search(x, n):
    queue = deque([(x, 0)])
    while True:
        value, count = queue.popleft()
        queue.append((value + n, count + 1))
        queue.append((value + 1000, count + 1))`;
  for (const call of ["search(x, n)", "min(map(search, [x], [n]))"]) {
    const { verdict, message } = await check(`${ballast}\n${search}\ndef solution(x, y, n): return ${call}`);
    assert.deepEqual([verdict, message], ["crash", "MemoryError"], call);
  }
});

test("a search with no visited set gets its cause and fix, whether its time or its memory ends first", async () => {
  const { source, fix } = examples.find(({ file }) => file === "no-visited/a-bfs-with-no-visited-set.py");
  const result = await (await python())(source);
  assert.ok(result.verdict === "slow" || result.message === "MemoryError", result.message);
  assert.deepEqual([result.cause?.code, result.cause?.line, result.fix], ["no-visited", 11, fix]);
});

test("their own tests never block the check, and any value is reported", async () => {
  const check = await python({ endsAtVerdict: true });
  const hangs = "def solution(x, y, n):\n    while x == 2 and n == 4: pass\n    return None if y == 3 else y - x\n";
  const tests = `got = solution(2, 5, 4)\nassert got == -1\nfor row in [got]: print(row)\nimport pytest
x, y, n = map(int, input().split())\nexit()`;
  const { verdict, input, got } = await check(hangs + tests);
  assert.deepEqual([verdict, input, got], ["wrong", [1, 3, 1], null]);
  // Their annotations are not turned into text, as the harness's own are.
  assert.equal(
    (await check("def f(a: int): pass\ndef solution(x, y, n): return f.__annotations__['a'] is int")).got,
    true,
  );
});

test("what is set on solution, or by a printed call, is there when it is called", async () => {
  const check = await python({ endsAtVerdict: true });
  for (const source of [
    "def solution(x, y, n): return solution.got\nsolution.got = -5",
    "from functools import cache\n@cache\ndef solution(x, y, n): return -5\nsolution.cache_clear()",
    "table = []\nprint(table.append(-5))\ndef solution(x, y, n): return table[0]",
    "def solution(x, y, n): return 5\ninner = solution\nsolution = lambda *all: -inner(*all)",
  ]) {
    assert.equal((await check(source)).got, -5, source);
  }
});

test("what only this runtime cannot do is undecided", async () => {
  const check = await python();
  const deep =
    "import sys\nsys.setrecursionlimit(10 ** 6)\ndef dive(k): return min(dive(j) for j in [k - 1]) if k else 0\n";
  const wide = ["deque(maxlen=sys.maxsize)", 'array.array("l", [sys.maxsize])', "itertools.islice([], sys.maxsize)"];
  for (const [source, reason, place] of [
    [`import numpy as np\n${bfs}`, /does not have/, { line: 1 }],
    [deep + bfsWith("if y == 17 and n == 9: dive(20000)"), /recurses deeper/],
    ...wide.map((line) => [`import array, itertools, sys\n${bfsWith(line)}`, /64 bits/, { line: 6 }]),
  ]) {
    const { message, ...result } = await check(source);
    assert.deepEqual(result, { ...UNDECIDED, ...place }, source);
    assert.match(message, reason);
  }
});

test("pop(0) is slow, by a count of what it moves", async () => {
  const { verdict, input, cause, fix } = await (await python())(sample("shift", "py"));
  assert.deepEqual([verdict, input, cause], ["slow", [1, 1e6, 1], { code: "shift", line: 5 }]);
  assert.match(fix, /^from collections import deque\n.*queue\.popleft\(\)/s);
});

test("a wrong search whose level is one comprehension gets its edit and a visited set", async () => {
  const source = `def solution(x, y, n):
    level, count = {x}, 0
    while level and y not in level:
        level = {w for v in level for w in (v + n, v * 2, v * 3) if w < y}
        count += 1
    return count if level else -1
`;
  const { fix } = await (await python())(source);
  assert.match(fix, /seen = set\(\).*w <= y}\n {8}level = set\(level\) - seen\n {8}seen\.update\(level\)\n/s);
});
