import assert from "node:assert/strict";
import { test } from "node:test";
import { brief, FakeRunner, investigated } from "../support/fake-runner.js";
import { bfs, bfsWith, edited, plainBfs, sample, takeAway } from "../support/programs.js";
import { fromChecker, go } from "../support/source.js";

const { Investigation } = await fromChecker("verdict/investigate.ts");
const { isRightAlone, verdictOf } = await fromChecker("report/report.ts");
const standing = ({ verdict, complete }) => [verdict, complete];
const coreCases = go.plan().flatMap(({ cases, rounds }) => (rounds.length ? [] : cases));

test("right programs pass every core case, and say which was the slowest", async () => {
  const reverse = edited(
    takeAway("reverse", "solution.js"),
    "let head = 0; head < queue.length; head++",
    "; queue.length; ",
    "queue[head]",
    "queue.shift()",
  );
  for (const source of [bfs, reverse]) assert.deepEqual(standing(await investigated(source)), ["pass", true]);
  const { passed, slowest } = await investigated(bfsWith("if (y === 9996) spend(500);"));
  const tried = new Set(Object.values(passed).flat().map(String));
  assert.deepEqual(
    coreCases.filter((testCase) => !tried.has(String(testCase))),
    [],
  );
  assert.deepEqual(slowest.testCase.slice(0, 3), [5, 9996, 5]);
});

test("a small input is the slowest only when it took longer than a pause of the device", async () => {
  const slowestWith = async (ms) => {
    const runner = Object.assign(new FakeRunner(), { slowness: 0.1 });
    const source = bfsWith(`if (x === 4 && y === 19 && n === 1) spend(${ms / runner.slowness});`);
    return (await investigated(source, { runner })).slowest.testCase[1];
  };
  assert.deepEqual([await slowestWith(30), await slowestWith(60)], [1_000_000, 19]);
});

test("a wrong answer comes with the smallest input", async () => {
  for (const [source, ...expected] of [
    [sample("stack"), [1, 4, 3], 1, 2],
    [bfsWith("if (x === y) return -1;"), [2, 2, 1], 0, -1],
    [bfsWith("if (y > 4321) return -7;"), [1, 4322, 1], plainBfs(1, 4322, 1), -7],
    // Its state makes the sweep fail sooner, but the fault that needs no earlier call comes first.
    [edited(sample("global"), "{\n", "{ if (y === 9) return 0;\n"), [1, 9, 1], 2, 0],
  ]) {
    assert.deepEqual(brief(await investigated(source)), ["wrong", ...expected]);
  }
});

test("left-over state is a wrong answer, with a call that brings it about", async () => {
  for (const source of [sample("global"), `let used;\n${bfsWith("if (used) throw Error(); used = true;")}`]) {
    const report = await investigated(source);
    assert.equal(verdictOf(report), "wrong");
    assert.ok(isRightAlone(report));
    const instance = () => new Function(`${source}; return solution`)();
    const [x, y, n, expected] = report.testCase;
    assert.equal(instance()(x, y, n), expected);
    const solution = instance();
    solution(...report.earlier);
    assert.throws(() => assert.equal(solution(x, y, n), expected));
  }
});

test("a program that is slow on every call still meets a spread of inputs", async () => {
  const { verdict, testCase } = await investigated(bfsWith("spend(1500); if (y > 4) return 0;"));
  assert.deepEqual([verdict, testCase[1] > 4], ["wrong", true]);
});

test("a wrong answer outranks a time-out", async () => {
  const source = bfsWith("if (x === y) spend(Infinity); if (y === 17 && n === 9) return -1;");
  const { verdict, testCase } = await investigated(source);
  assert.deepEqual([verdict, testCase[1], testCase[2]], ["wrong", 17, 9]);
});

test("a call that hangs on a tiny input is waited for once, in any runtime that has no table to fill", async () => {
  for (const callLimitMs of [3000, 12_000]) {
    for (const [hangs, input] of [
      ["true", [1, 2, 1]],
      ["x === y", [2, 2, 1]],
      ["x === 2 && y === 3 && n === 2", [2, 3, 2]],
    ]) {
      const runner = Object.assign(new FakeRunner(), { callLimitMs, limitMs: callLimitMs });
      const { verdict, testCase } = await investigated(bfsWith(`if (${hangs}) spend(Infinity);`), { runner });
      assert.deepEqual([verdict, testCase.slice(0, 3)], ["slow", input]);
      assert.ok(runner.time >= 3000 && runner.time < 3500, `${runner.time}`);
    }
  }
  const runner = Object.assign(new FakeRunner(), { callLimitMs: 12_000, limitMs: 12_000 });
  assert.equal((await investigated(bfsWith("const size = 1000001; spend(5000);"), { runner })).verdict, "pass");
});

test("a time-out on a smaller input does not end the shrinking", async () => {
  for (const hangs of ["x === 1 && y === 3 && n === 2", "x === y", "(y - x) % 2 && n === 2 && x === 2"]) {
    const source = bfsWith(`if (${hangs}) spend(Infinity); if (y > 8) return 0;`);
    assert.deepEqual(brief(await investigated(source)), ["wrong", [1, 9, 1], 2, 0], hangs);
  }
});

test("a slow device tries the same cases, and reports the same input", async () => {
  const onDevices = (source) =>
    Promise.all(
      [0.5, 20].map((slowness) => investigated(source, { runner: Object.assign(new FakeRunner(), { slowness }) })),
    );
  for (const cost of [0, 5, 40]) {
    const fault = "if (n === 5 && y === 11 || n === 1296) return 0;";
    for (const report of await onDevices(bfsWith(`spend(${cost}); ${fault}`)))
      assert.deepEqual(brief(report), ["wrong", [1, 11, 5], 2, 0], `${cost} ms a call`);
    const [idle, busy] = await onDevices(bfsWith(`spend(${cost});`));
    assert.deepEqual(busy.passed, idle.passed);
  }
  const [idle, busy] = await onDevices(bfsWith("if (y > 54321 && x % 2) return 0;"));
  assert.deepEqual(brief(busy), brief(idle));
});

test("a costly program meets fewer small cases, and a cheap one all of them", async () => {
  const smallCases = async (cost) =>
    (await investigated(bfsWith(`spend(${cost});`))).passed.small.filter(([, y]) => y <= 30).length;
  const counts = [await smallCases(0), await smallCases(5), await smallCases(300)];
  assert.ok(counts[0] === 8990 && counts[1] >= 572 && counts[1] < 600 && counts[2] < 30, `${counts}`);
});

test("state beside a fault that needs no earlier call is not called right on its own", async () => {
  const report = await investigated(edited(sample("global"), "{\n", "{ if (x === 250001) return 0;\n"));
  assert.deepEqual([report.earlier, report.got, isRightAlone(report)], [undefined, 0, false]);
});

test("a time-out that does not repeat is blamed on nothing", async () => {
  const source = `let calls = 0;\n${bfsWith("if (++calls === 50) spend(Infinity);")}`;
  assert.deepEqual(standing(await investigated(source)), ["pass", true]);
});

test("a call is slow from its limit on, and a slow device gets a longer limit", async () => {
  const taking = (ms) => bfsWith(`if (x === 500001) spend(${ms});`);
  assert.equal((await investigated(taking(2999))).verdict, "pass");
  assert.deepEqual(brief(await investigated(taking(3000))), ["slow", [500001, 1e6, 1], 499999, undefined]);
  const runner = Object.assign(new FakeRunner(), { neededMs: 6000 });
  assert.equal((await investigated(taking(5000), { runner })).verdict, "pass");
});

test("a program that hangs or crashes as it loads has no input to blame", async () => {
  assert.deepEqual(brief(await investigated("spend(Infinity);")), ["slow", [], undefined, undefined]);
  assert.deepEqual(brief(await investigated("missing();")), ["crash", [], undefined, undefined]);
});

test("until every core case has passed it is undecided, and going on runs only the rest", async () => {
  const runner = new FakeRunner();
  const source = bfsWith("spend(2400);");
  const investigation = new Investigation(go, runner, await runner.compile(source, []), {
    progress: () => reports.push(structuredClone(investigation.report)),
  });
  const reports = [];
  await investigation.run();
  const isWhole = ({ passed }) =>
    coreCases.every((one) => Object.values(passed).some((cases) => cases.map(String).includes(String(one))));
  for (const report of reports)
    assert.deepEqual(standing(report), isWhole(report) ? ["pass", true] : ["undecided", false]);

  const { passed } = reports.findLast((report) => !isWhole(report));
  const later = new FakeRunner();
  assert.deepEqual(standing(await investigated(source, { runner: later, passed })), ["pass", true]);
  assert.equal(Math.floor(later.time / 2400), 4, "one core case, and the first round of the last two stages");
});

test("a costly program's miniature finds a small failure, which counts only if the program has it too", async () => {
  const costly = (line) => bfsWith(`spend((1000000 - 2000) / 5000); ${line}`);
  const report = await investigated(costly("if (y === 27 && n === 26 && x === 1) return 3;"));
  assert.deepEqual(brief(report), ["wrong", [1, 27, 26], 1, 3]);
  assert.deepEqual(standing(await investigated(costly("if (y === 27 && 1000000 < 5000) return 99;"))), ["pass", true]);
});

test("over 1 GB of arrays is a crash only on a tiny input, and is never made twice", async () => {
  const making = (when) => bfsWith(`if (${when}) for (let i = 0; i < 20; i++) { spend(1); new Int32Array(2 ** 24); }`);
  assert.deepEqual(brief(await investigated(making("y === 5"))).slice(0, 2), ["crash", [1, 5, 1]]);
  const [runner, plain] = [new FakeRunner(), new FakeRunner()];
  const { verdict, obstacle, line, testCase } = await investigated(making("y > 60000"), { runner });
  assert.deepEqual([verdict, obstacle, line, testCase[1]], ["undecided", "arrays", 1, 65536]);
  await investigated(making("y === 65536"), { runner: plain });
  assert.equal(runner.time, plain.time);
});

test("a time-out that may be the runtime's gets more time, and is then undecided", async () => {
  for (const [ms, allows, expected] of [
    [9000, false, "slow"],
    [9000, true, "pass"],
    [99_000, true, "undecided"],
  ]) {
    const runner = new FakeRunner();
    const program = await runner.compile(bfsWith(`if (y === 933119) spend(${ms});`), []);
    const allowMore = async () => allows && Object.assign(runner, { limitMs: 15_000 }) && true;
    const investigation = new Investigation(go, runner, { ...program, allowMore });
    await investigation.run();
    assert.equal(investigation.report.verdict, expected);
  }
});
