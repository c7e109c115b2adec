// What a trace records and shows, on JavaScript with no browser. long/trace.test.js has the other runtimes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { example, examples } from "../support/examples.js";
import { FakeRunner } from "../support/fake-runner.js";
import { programs, unmarked } from "../support/planted.js";
import { bfs, edited, plainBfs, takeAway } from "../support/programs.js";
import { codeOf, fromChecker, go } from "../support/source.js";

const { observeFailure, observeWaste } = await fromChecker("explain/trace/observe.ts");
const { Tracer } = await fromChecker("explain/trace/tracer.ts");

const caseOf = (input) => [...input, plainBfs(...input)];
const tracerOf = (source) => Tracer.open(go, new FakeRunner(), codeOf("javascript", source));
const traced = async (source, input) => (await tracerOf(source)).run([caseOf(input)]);
const plain = async (source, input) =>
  (await (await new FakeRunner().compile(source, [])).run({ cases: [caseOf(input)] }))[0];
const findingOf = async (source, input) =>
  (await observeFailure(await tracerOf(source), await plain(source, input))).finding;
const wasteOf = async (source, input) =>
  (await observeWaste(await tracerOf(source), { testCase: caseOf(input) })).waste;
const textsAt = ({ variables }) => Object.fromEntries(variables.map(([name, { text }]) => [name, text]));
const planted = (name) => unmarked(programs.find((one) => one.name.startsWith(name)).marked);
const inSolution = (body) => `function solution(x, y, n) {\n${body}\n}`;

test("a step is the moment before a line, with what is in scope there", async () => {
  const { steps, complete } = await traced(example("break-too-early"), [2, 4, 3]);
  assert.deepEqual([steps.map(({ line }) => line), complete], [[2, 3, 4, 5, 6, 7, 13], true]);
  assert.deepEqual(textsAt(steps[0]), { x: "2", y: "4", n: "3" });
  assert.deepEqual(textsAt(steps[5]), {
    ...textsAt(steps[0]),
    steps: "[-1, -1, 0, -1, -1]",
    queue: "[2]",
    now: "2",
    next: "5",
  });
});

test("a traced call ends as the plain one does", async () => {
  const odd = [
    "'use strict'\nlet a = x\n;[a] = [a * 2]\nif (a) a++\nelse a--\nreturn (function () { return this })() ?? a",
    "out: for (;;) { do { if (x > y) break out } while ((x *= 2) < y); x++ }\n" +
      "switch (x % 2) { case 1: x++\ndefault: return x }",
    "function* moves(v) { yield v + n; yield v * 2 }\nconst f = (v) => ({ v })\n" +
      "for (const v of moves(x)) total = f(v).v\nreturn total",
    "const next = x * 2, queue = []\nqueue.push({ next })\ntry { later } catch { return queue[0].next }\nlet later",
    "for (let i = 0; i < 3; i++);\nwhile (x++ < y);\nreturn String(x * 2)",
  ].map(inSolution);
  const sources = [...odd, ...examples.flatMap((one) => (one.language === "javascript" ? one.source : []))];
  for (const source of sources) {
    for (const input of [
      [2, 17, 9],
      [7, 7, 3],
      [2, 5, 4],
    ]) {
      const [{ trial, sites, steps }, expected] = [await traced(source, input), await plain(source, input)];
      assert.deepEqual([trial.verdict, trial.gotText], [expected.verdict, expected.gotText], source);
      if (odd.includes(source)) assert.ok(sites.length > 0 && steps.length > 1, source);
    }
  }
});

test("showing a value runs none of the learner's code", async () => {
  const { trial, steps } = await traced(
    inSolution(`let runs = 0;
      const spy = () => { runs++; return 1; };
      class Bag extends Set { get size() { return spy(); } *[Symbol.iterator]() { spy(); } entries() { spy(); } }
      const bag = new Bag(), list = Object.defineProperty([7], 1, { get: spy });
      const record = { get a() { return spy(); }, b: new Map([[1, [2n, "c"]]]), toString: spy, toJSON: spy };
      const proxy = new Proxy({}, { get: spy, ownKeys: spy, getPrototypeOf: spy });
      return runs;`),
    [3, 3, 1],
  );
  assert.equal(trial.verdict, "pass");
  assert.match(textsAt(steps.at(-1)).record, /^\{b: Map \{1 => \[2n, "c"\]\}/);
});

test("a loop that fills a table takes few steps, and a table shows the cells up to y or those touched", async () => {
  const source = edited(
    takeAway("dp", "solution.js"),
    "new Array(y + 1).fill(Infinity);",
    "[];\n  for (let i = 0; i <= 1000000; i++) {\n    best[i] = Infinity;\n  }",
  );
  const keys = ({ steps }) => new Map(steps.at(-1).variables).get("best").cells.map(({ key }) => Number(key));
  const small = await traced(source, [2, 4, 3]);
  assert.ok(small.complete && small.steps.length < 40);
  assert.deepEqual(keys(small), [0, 1, 2, 3, 4]);
  assert.deepEqual(keys(await traced(source, [999_997, 1e6, 2])), [999_997, 999_998, 999_999, 1e6]);
});

test("only 5,000 steps are kept, and the call runs on", async () => {
  const { steps, complete, trial } = await traced(bfs, [1, 5000, 1]);
  assert.deepEqual([steps.length, complete, trial.verdict], [5000, false, "pass"]);
});

test("each call has its depth, also one that follows another on the same line", async () => {
  const { steps } = await traced(
    "const solution = (x, y) =>\n  x >= y ? 0 : solution(x + 1, y) + solution(x + 2, y);",
    [1, 3, 1],
  );
  assert.deepEqual(
    steps.map(({ depth, enters }) => enters && depth),
    [1, 2, 3, 3, 2],
  );
});

const recursion = inSolution(`const go = (v) => {
    if (v >= y) return v === y ? 0 : Infinity;
    return 1 + Math.min(go(v + n), go(v * 3));
  };
  return go(x);`);

for (const [name, source, input, expected] of [
  ["a break", example("break-too-early"), [2, 4, 3], ["missed-move", 7, "double 2 4", "break: next > y, next=5, y=4"]],
  [
    "a bound",
    edited(bfs, "next > y", "next >= y"),
    [1, 3, 1],
    ["missed-move", 10, "triple 1 3", "continue: next >= y, next=3, y=3"],
  ],
  [
    "a bound, where y is used as an index later",
    edited(takeAway("dp", "solution.js"), "next <= y", "next < y"),
    [2, 6, 1],
    ["missed-move", 7, "triple 2 6", "branch: next < y, next=6, y=6"],
  ],
  [
    "an else in a table that pulls",
    edited(planted("pulling"), "if (i % 3", "else if (i % 3"),
    [2, 6, 1],
    ["missed-move", 7, "triple 2 6", "branch: i % 2 == 0, i % 2=0"],
  ],
  [
    "an else after the result was worked out",
    inSolution(`const queue = [[x, 0]];
      for (const [value, count] of queue) {
        if (value === y) return count;
        const sum = value + n, next = value * 2;
        if (sum <= y) queue.push([sum, count + 1]);
        else if (next <= y) queue.push([next, count + 1]);
      }
      return -1;`),
    [2, 4, 1],
    ["missed-move", 7, "double 2 4", "branch: sum <= y, sum=3, y=4"],
  ],
  [
    "a loop that ends early",
    edited(planted("pulling"), "i <= y", "i < y"),
    [2, 6, 1],
    ["missed-move", 4, "triple 2 6", "loop-end: i < y, i=6, y=6"],
  ],
  ["a loop that starts late", edited(planted("pulling"), "x + 1", "x + 2"), [1, 2, 1], ["missed-move", 4, "add 1 2"]],
  [
    "a helper of a backward search",
    edited(planted("backward-with-a-class"), "prev < x", "prev <= x"),
    [2, 6, 1],
    ["missed-move", 22, "triple 2 6", "return: prev <= x, prev=2, x=2"],
  ],
  [
    "a filter",
    inSolution(
      "let level = [x], count = 0;\nfor (; level.length && !level.includes(y); count++)\n" +
        "level = level.flatMap((v) => [v + n, v * 2, v * 3]).filter((v) => v < y);\nreturn level.length ? count : -1;",
    ),
    [2, 6, 1],
    ["missed-move", 4, "triple 2 6", "filter: v < y, v=6, y=6"],
  ],
  [
    "a generator of moves",
    edited(bfs, "[value + n, value * 2, value * 3]", "moves(value, n)", "seen[value] - 1", "-1").concat(
      "function* moves(v, n) { yield v + n; yield v * 2; }",
    ),
    [2, 4, 1],
    ["lost-count", 8],
  ],
  [
    "a comparison with something other than y",
    edited(planted("levels-of-callbacks"), "made === y", "made === n"),
    [1, 2, 1],
    ["missed-move", 14, "add 1 2", "branch: made < y, made=2, y=2"],
  ],
  [
    "a move that is tested, while another is kept",
    inSolution(`for (let level = new Set([x]), count = 0; level.size > 0; count++) {
      if (level.has(y)) return count;
      const next = new Set();
      for (const v of level) {
        if (v + n <= y) next.add(v + n);
        if (v * 2 <= y) next.add(v * 2);
        if (v * 3 <= y) next.add(v * 2);
      }
      level = next;
    }
    return -1;`),
    [1, 3, 1],
    ["missed-move", undefined, "triple 1 3"],
  ],
  [
    "a list of moves that is not read to its end",
    inSolution(`const queue = [[x, 0]];
      for (const [value, count] of queue) {
        if (value === y) return count;
        const moves = [value + n, value * 2, value * 3];
        for (let i = 0; i < 2; i++)
          if (moves[i] <= y) queue.push([moves[i], count + 1]);
      }
      return -1;`),
    [2, 6, 5],
    ["missed-move", undefined, "triple 2 6"],
  ],
  ["a recursion with a move missing", recursion, [2, 4, 1], ["missed-move", undefined, "double 2 4"]],
  [
    "a count that is equal to a move's result",
    edited(planted("pairs-in-a-queue"), "next > y", "next >= y", "count + 1", "count + 2"),
    [1, 2, 1],
    ["missed-move", 9, "add 1 2", "continue: next >= y, next=2, y=2"],
  ],
  [
    "a run of over 5,000 steps",
    edited(bfs, "next > y", "next >= y"),
    [1, 3 ** 10, 1],
    ["missed-move", 10, "triple 19683 59049", "continue: next >= y, next=59049, y=59049"],
  ],
  ["a -1 that wins", example("minus-one-in-min"), [1, 2, 1], ["lost-count", 7]],
  [
    "a count for each value",
    edited(planted("levels-of-callbacks"), "    depth++;\n", "", "const made", "depth++;\nconst made"),
    [1, 3, 1],
    ["lost-count", 11],
  ],
  [
    "a goal that is dropped",
    edited(planted("pairs-in-a-queue"), "if (value === y)", "if (value >= y) continue;\nif (value === y)"),
    [1, 2, 1],
    ["lost-count", 7],
  ],
  [
    "a count that starts low",
    edited(planted("levels-of-callbacks"), "depth++", "depth = 0"),
    [1, 2, 1],
    ["too-few", 9],
  ],
  [
    "a division with a remainder",
    edited(planted("backward-with-a-class"), "if (cur % 2 === 0) visit(cur / 2)", "visit(Math.floor(cur / 2))"),
    [2, 5, 4],
    ["too-few", 27],
  ],
]) {
  test(`the finding for ${name}`, async () => {
    const { code, line, move, barrier } = await findingOf(source, input);
    const why = move && barrier?.test && [barrier.test.text, ...barrier.test.values.map((pair) => pair.join("="))];
    const found = [
      code,
      line,
      move && `${move.op} ${move.from} ${move.to}`,
      why && `${barrier.kind}: ${why.join(", ")}`,
    ];
    assert.deepEqual(found.slice(0, Math.max(2, found.findLastIndex(Boolean) + 1)), expected);
  });
}

test("a run that made no move is told in the direction of its code", async () => {
  const search = (start, goal, move) =>
    inSolution(
      `const queue = [${start}];\nfor (const v of queue) {\nif (v === ${goal}) return 1;\n${move}\n}\nreturn -1;`,
    );
  const down = await findingOf(search("y", "x", "if (v - n > x) queue.push(v - n);"), [2, 3, 1]);
  assert.deepEqual([down.backward, down.move.computed >= 0, down.line], [true, true, 5]);
  const up = await findingOf(search("x", "y", "if (v < y - n) queue.push(v + n);"), [2, 3, 1]);
  assert.deepEqual([up.backward, up.move.computed >= 0, up.line], [false, false, 5]);
});

test("a table may start at x or at 1, and no move is said to be missed where its result is reworked", async () => {
  const table = (cellOf, start = 1, bound = "<=") =>
    inSolution(`const dp = new Array(y + 1).fill(Infinity);
      dp[${cellOf("x")}] = ${start};
      for (let i = x; i < y; i++)
        for (const next of [i + n, i * 2, i * 3])
          if (next ${bound} y) dp[${cellOf("next")}] = Math.min(dp[${cellOf("next")}], dp[${cellOf("i")}] + 1);
      return dp[${cellOf("y")}] < Infinity ? dp[${cellOf("y")}] : -1;`);
  const codeFor = async (source) => (await findingOf(source, [2, 6, 1]))?.code;
  for (const cellOf of [(value) => `${value} - x`, (value) => `${value} - 1`]) {
    assert.equal(await codeFor(table(cellOf)), "lost-count");
    assert.equal(await codeFor(table(cellOf, 0, "<")), "missed-move");
  }
  assert.equal(await codeFor(table((value) => `y - ${value}`)), undefined);
  assert.equal(
    await codeFor(
      edited(
        table((value) => `at(${value})`),
        "const dp",
        "const at = (value) => value - x, dp",
      ),
    ),
    undefined,
  );
  const packed = inSolution(`const queue = [x * 100 + 1];
    for (const state of queue) {
      const value = Math.floor(state / 100), count = state % 100;
      if (value === y) return count;
      for (const next of [value + n, value * 2, value * 3]) if (next <= y) queue.push(next * 100 + count + 1);
    }`);
  assert.equal(await codeFor(packed), undefined);
  assert.equal(await codeFor(edited(planted("pairs-in-a-queue"), "value * 3", "value * 3 + 1")), "missed-move");
});

test("there is no finding where the traced call ends otherwise, or where moves are made unseen", async () => {
  const other = { ...(await plain(example("break-too-early"), [2, 4, 3])), got: 5, gotText: "5" };
  assert.deepEqual(await observeFailure(await tracerOf(example("break-too-early")), other), {});
  assert.equal(await findingOf(inSolution("return y * 0.5 === x ? 9 : -1;"), [2, 4, 3]), undefined);
  assert.equal(await findingOf(inSolution('return eval("x * 2") === y ? 9 : -1;'), [2, 4, 3]), undefined);
});

test("a slow program shows what repeats, what never changes, or what never stops growing", async () => {
  const repeats = await wasteOf(example("backward-with-shift"), [5, 9996, 5]);
  assert.equal(repeats.code, "repeats");
  const stuck = await wasteOf(inSolution("let i = x, count = 0;\nwhile (i < y) count++;"), [1, 3, 1]);
  assert.deepEqual([stuck.code, stuck.line, stuck.unchanged], ["endless", 3, [["i", "1"]]]);
  const grows = await wasteOf(edited(planted("pairs-in-a-queue"), "if (next > y) continue;", ""), [2, 3, 2]);
  assert.deepEqual([grows.line, grows.growth.name, grows.beyond.value], [5, "head", 4]);
});

test("a condition is blamed only if a flip makes the move, and a goal test only for the right answer", async () => {
  const { move, barrier } = await findingOf(example("moves-pile-up"), [1, 3, 1]);
  assert.deepEqual([move.op, barrier], ["triple", undefined]);
  const twice = edited(bfs, "next > y", "next >= y", "seen[next] =", "if (next > y - 1) continue;\nseen[next] =");
  assert.equal((await findingOf(twice, [1, 3, 1])).barrier, undefined);
  const shortcut = edited(bfs, "{\n", "{\nif (y === 3) return 9;\n");
  assert.equal((await findingOf(shortcut, [1, 3, 1])).barrier.test.text, "y === 3");
});

test("a trace that cannot see the moves gives no finding, whatever hides them", async () => {
  const pairs = planted("pairs-in-a-queue");
  const moves = /\[value \+ n.*?\]/.exec(pairs)[0];
  for (const hidden of [
    '["+n", "*2", "*3"].map((move) => eval(value + move))',
    "[value + n, value / 0.5, value * 3]",
    "[value + n, Math.imul(value, 2), Math.imul(value, 3)]",
    "[-(-value - n), -(-value * 2), -(-value * 3)]",
  ])
    for (const fault of [
      ["count + 1", "count + 2"],
      ["next > y", "next >= y"],
      ["if (next > y)", "if (next === y) return count + 2;\nif (next > y)"],
    ])
      assert.equal(await findingOf(edited(pairs, moves, hidden, ...fault), [2, 4, 3]), undefined, `${hidden} ${fault}`);
  assert.equal(await findingOf(example("a-table-of-offsets"), [1, 3, 1]), undefined);
  const seenInPart = inSolution(`const table = [0];
    for (let k = 0; k <= y - x; k++) {
      if (table[k] === undefined) continue;
      const v = y - k;
      table[k + n] ??= table[k] + 1;
      if (v % 2 === 0 && v / 2 >= x) table[y - v / 2] ??= table[k] + 1;
      if (v % 3 === 0 && v / 3 >= x) table[y - v / 3] ??= table[k] + 2;
    }
    return table[y - x] ?? -1;`);
  assert.equal(await findingOf(seenInPart, [1, 3, 1]), undefined);
  for (const [other, hasNoCode] of [
    ["value * 4", true],
    ["value * 3 + 1", false],
  ]) {
    const finding = await findingOf(edited(pairs, "value * 3", other), [1, 3, 1]);
    assert.deepEqual([finding.move.op, finding.hasNoCode], ["triple", hasNoCode], other);
  }
});

test("a trace is not taken for blind because other arithmetic reaches y, or a table is swept", async () => {
  const pairs = planted("pairs-in-a-queue");
  const sweep = inSolution(`const table = Array(y + 1).fill(Infinity);
    table[x] = 0;
    for (let i = x; i <= y; i++) {
      if (table[i] < Infinity) continue;
      for (const j of [i + n, i * 2, i * 3]) if (j <= y && table[j] > table[i] + 1) table[j] = table[i] + 1;
    }
    return table[y] < Infinity ? table[y] : -1;`);
  for (const [source, input, op] of [
    [edited(pairs, "value * 2, value * 3", "value + 1"), [2, 4, 3], "double"],
    [edited(pairs, "value * 3", "value * 6"), [1, 3, 1], "triple"],
    [sweep, [2, 4, 3], "double"],
  ])
    assert.equal((await findingOf(source, input))?.move.op, op, source);
});

test("a result is set by the last write to its own declaration, also one that changes nothing", async () => {
  const origin = async (body) => {
    const { holder, setOn, shadowedOn, isUnset } = (await findingOf(inSolution(body), [2, 2, 1])).returned;
    return [holder, setOn ?? isUnset, shadowedOn];
  };
  for (const [body, ...expected] of [
    ["let answer = -1;\nif (x === y) { let answer = 0; }\nreturn answer;", "answer", 2, 3],
    ["let answer = -1;\nif (x === y) answer = -1;\nif (x < y) answer = 5;\nreturn answer;", "answer", 3, undefined],
    ["let answer = 0;\nconst add = () => {\nanswer++;\n};\nadd();\nreturn answer;", "answer", 4, undefined],
    ["const v = [0, 0, 0];\nv[n] = 1;\nreturn v[y] - 1;", "v[y]", true, undefined],
    ["const v = [0, 0, 0];\nv[n] = 1; v[2] = 7;\nreturn v[y] - 1;", "v[y]", false, undefined],
    ["const v = [0, 0, 0], same = v;\nv[n] = 1; same[y] = 7;\nreturn v[y] - 1;", "v[y]", false, undefined],
  ])
    assert.deepEqual(await origin(body), expected, body);
});

test("a remainder that was thrown away is not blamed", async () => {
  const { code, rounded } = await findingOf(example("a-fourth-move"), [1, 4, 1]);
  assert.deepEqual([code, rounded], ["too-few", undefined]);
});

test("a value that a table turns away was not made", async () => {
  const { code, barrier } = await findingOf(edited(example("turns-the-last-move"), "1000000", "6"), [2, 6, 1]);
  assert.deepEqual([code, barrier.test.text], ["missed-move", "seen[w] === 0"]);
});

test("what stays and what grows is read at the loop's test", async () => {
  for (const [body, unchanged, growing] of [
    ["let count = 0, cur = x;\nwhile (x < y) {\ncur += n;\ncount++;\n}", [["x", "1"]], "cur"],
    ["const q = [x];\nwhile (q.length) {\nconst v = q.pop();\nq.push(v);\n}", [["q", "[1]"]], undefined],
    ["let v = y;\nwhile (v !== x) {\nv -= 3 * n;\n}", [], "v"],
    ["let count = 0;\nfor (;;) {\ncount += x + n;\n}", [], "count"],
  ]) {
    // One more line in the loop moves the line at which the trace stops.
    for (const source of [body, body.replace(/\}$/, "void 0;\n}")].map(inSolution)) {
      const waste = await wasteOf(source, [1, 3, 1]);
      assert.deepEqual([waste.unchanged, waste.growth?.name], [unchanged, growing], source);
    }
  }
});

test("a line that runs three times for each value repeats none", async () => {
  const thrice = "[0, 1, 2].map((i) => [value + n, value * 2, value * 3][i])";
  const source = edited(bfs, "[value + n, value * 2, value * 3]", thrice);
  assert.equal(await wasteOf(source, [5, 9996, 5]), undefined);
});

test("a late crash is the last step, with its variables", async () => {
  for (const [body, name, value] of [
    [
      "const rows = Array(9000).fill([]);\nfor (let i = x; ; i++) {\nconst row = rows[i];\nrow.length;\n}",
      "i",
      /^9000$/,
    ],
    ["const rows = Array(99).fill([]);\nfor (let i = 0; i < 100; i++)\nrows[i][0] = 0;", "x", /^1$/],
    ["const go = (v) => {\nreturn go(v + n) + 1;\n};\nreturn go(x);", "v", /^\d{4,}$/],
  ]) {
    const failure = await plain(inSolution(body), [1, 2, 1]);
    const { steps, endsInCrash } = (await observeFailure(await tracerOf(inSolution(body)), failure)).trace;
    assert.deepEqual([endsInCrash, steps.at(-1).line], [true, failure.line], body);
    assert.match(textsAt(steps.at(-1))[name], value);
  }
});

test("a full stack has no room to read variables, so the last step is one that had", async () => {
  const source = inSolution("const go = (v) => {\nconst next = [v + n];\nreturn go(next[0]) + 1;\n};\nreturn go(x);");
  const { steps } = (await observeFailure(await tracerOf(source), await plain(source, [1, 2, 1]))).trace;
  assert.equal(textsAt(steps.at(-1)).v, String(steps.at(-1).depth - 1));
});

test("an object shows its private fields, and no getter runs", async () => {
  const { steps } = await traced(
    `class Base { #size = 0; static #made = 1; get #twice() { throw 1; } #grow() {} }
    class Queue extends Base { #items; open = 2; constructor(v) { super(); this.#items = [v]; } }
    ${inSolution("const queue = new Queue(x);\nreturn 0;")}`,
    [3, 3, 1],
  );
  assert.equal(textsAt(steps.at(-1)).queue, "{#size: 0, #items: [3], open: 2}");
});

test("a remainder is put to the test also in a run of over 5,000 steps", async () => {
  const late = (source) => edited(source, "return d;", "{ for (let i = 0; i < 9000; i++)\nn += 0;\nreturn d; }");
  assert.equal((await findingOf(late(example("a-fourth-move")), [1, 4, 1])).rounded, undefined);
  const rounding = late(edited(example("a-fourth-move"), "v / 3, v / 4", "Math.floor(v / 3)"));
  assert.deepEqual((await findingOf(rounding, [1, 4, 1])).rounded, { value: 4, by: 3 });
});
