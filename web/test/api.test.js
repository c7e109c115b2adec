import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { watchWasmMemory } from "../bench/memory.ts";
import { root } from "../tools/project.ts";
import { Bundler } from "../tools/site/bundle.ts";
import { buildGoModule } from "../tools/site/wasm.ts";
import { folderWith, run } from "./support/commands.js";
import { plainBfs } from "./support/programs.js";

const globalsBefore = Object.keys(globalThis);
const megabytes = watchWasmMemory();
const minops = await import("../dist/minops.js");
const [engine, again] = await Promise.all([minops.load(), minops.load()]);

const refuses = (call, field, code) =>
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error && error.message.includes(field));
    assert.deepEqual([error.field, error.code], [field, code]);
    return true;
  });

test("the exported names are the contract's, one engine is shared, and no global is added", () => {
  assert.deepEqual(Object.keys(minops), ["load"]);
  assert.deepEqual(Object.keys(engine).sort(), ["minOps", "minOpsBatch", "path", "search", "solve"]);
  assert.equal(engine, again);
  assert.ok(megabytes() > 0);
  assert.deepEqual(Object.keys(globalThis), globalsBefore);
});

test("single calls and a batch of several mailboxes agree with BFS", () => {
  const rows = Array.from({ length: 2500 }, (_, i) => [1 + (i % 7), 1 + ((i * 37) % 401), 1 + (i % 11)]);
  const expected = rows.map((row) => plainBfs(...row));
  assert.deepEqual(
    rows.map((row) => engine.minOps(...row)),
    expected,
  );
  assert.deepEqual(Array.from(engine.minOpsBatch(BigInt64Array.from(rows.flat(), BigInt)), Number), expected);
  assert.deepEqual(engine.minOpsBatch(new BigInt64Array(0)), new BigInt64Array(0));
  assert.deepEqual(
    engine.minOpsBatch(runInNewContext("BigInt64Array.of(9n, 10n, 40n, 5n).subarray(1)")),
    BigInt64Array.of(2n),
  );
});

test("results have the contract's shape", () => {
  assert.deepEqual(engine.solve(10, 40, 30), {
    x: 10,
    y: 40,
    n: 30,
    ops: 1,
    pathCount: 1,
    steps: [{ op: "add", times: 1, from: 10, to: 40 }],
  });
  assert.deepEqual(engine.solve(7, 7, 3), { x: 7, y: 7, n: 3, ops: 0, pathCount: 1, steps: [] });
  const products = [
    { doubles: 0, triples: 0, value: 2, remainder: 2 },
    { doubles: 1, triples: 0, value: 4, remainder: 0 },
  ];
  assert.deepEqual(engine.solve(2, 5, 4), {
    x: 2,
    y: 5,
    n: 4,
    ops: -1,
    pathCount: 0,
    steps: [],
    reason: { code: "no-matching-remainder", remainder: 1, products },
  });
  assert.equal(engine.solve(40, 10, 5).reason.code, "x-above-y");
});

test("results are bigints exactly when an argument is one or is too large for a number", () => {
  assert.equal(engine.minOps(1, "100만", 1), 19);
  assert.equal(engine.minOps(10n, 40, 5), 2n);
  assert.equal(engine.minOps(1, "9007199254740993", 1), 54n);
  assert.equal(engine.minOps("500000000000000001", "1e18", 1), 499999999999999999n);
  assert.equal(engine.minOps(2 ** 52, Number.MAX_SAFE_INTEGER, 1), 2 ** 52 - 1);
  const { ops, pathCount, steps } = engine.solve(1, 10n ** 18n, 1);
  assert.deepEqual([ops, pathCount, steps.at(-1).to], [58n, 3100800, 10n ** 18n]);
  assert.equal(engine.search("bfs", 10n, 40, 5).answer, 2n);
});

test("the order of paths is pinned, because links carry their numbers", () => {
  const spell = (...args) =>
    engine
      .path(...args)
      .map(({ op, times }) => op[0].repeat(Number(times)))
      .join("");
  assert.deepEqual(
    [0, 1].map((i) => spell(1, 2, 1, i)),
    ["a", "d"],
  );
  assert.deepEqual(
    [0, 200, 339].map((i) => spell(1, 1e6, 1, i)),
    ["addtttadddttadddddd", "tadtttadddttadddddd", "tttdddattdddadddddd"],
  );
  assert.deepEqual(engine.path(1, 1e6, 1, 0), engine.solve(1, 1e6, 1).steps);
  refuses(() => engine.path(1, 2, 1, 2), "i", "out-of-range");
  refuses(() => engine.path(1, 2, 1, -1), "i", "out-of-range");
  refuses(() => engine.path(1, 2, 1), "i", "wrong-type");
  refuses(() => engine.path(2, 5, 4, 0), "y", "unreachable");
});

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const trap = () => assert.fail("the argument's own code ran");
const BAD_VALUES = {
  "wrong-type": [
    undefined,
    null,
    true,
    Symbol("s"),
    [10],
    { valueOf: trap, toString: trap },
    Object.create(null),
    trap,
    revoked.proxy,
    new Date(),
  ],
  "not-a-number": [Number.NaN, Infinity, "abc", "1\x1f2", "\ud800"],
  "not-whole": [3.9, 1.234, "3.5"],
  "too-small": [0, -0, -3, -1e300, 0n, -(10n ** 400n)],
  "too-large": [10n ** 18n + 1n, 2n ** 64n + 1n, 1n << 10_000_000n, "1e999999999"],
  "unsafe-number": [2 ** 53, 1e18],
  "too-long": ["1".repeat(10_000_000)],
  "bad-grouping": ["1,00,0"],
  ambiguous: ["1.000"],
  empty: [""],
};

test("any bad value is refused by name and code, and the engine lives", () => {
  for (const [code, values] of Object.entries(BAD_VALUES)) {
    for (const value of values) {
      refuses(() => engine.minOps(value, 40, 5), "x", code);
      refuses(() => engine.solve(10, value, 5), "y", code);
      refuses(() => engine.search("bfs", 10, 40, value), "n", code);
      refuses(() => engine.minOpsBatch(value), "triples", "wrong-type");
      assert.equal(engine.minOps(10, 40, 5), 2);
    }
  }
});

test("a batch names its bad row, and has a limit", () => {
  const rows = new BigInt64Array(6000).fill(1n);
  rows[3 * 1500 + 2] = 0n;
  assert.throws(() => engine.minOpsBatch(rows), { field: "n", code: "too-small", index: 1500, message: /row 1500/ });
  refuses(() => engine.minOpsBatch(new BigInt64Array(4)), "triples", "bad-length");
  refuses(() => engine.minOpsBatch(new BigUint64Array(3)), "triples", "wrong-type");
  refuses(() => engine.minOpsBatch(new BigInt64Array(3_000_003)), "triples", "too-large");
});

test("search takes its options, and refuses bad ones", () => {
  assert.deepEqual({ ...engine.search("stack", 1, 4, 3), work: 0 }, { answer: 2, finished: true, pushes: 5, work: 0 });
  assert.deepEqual(engine.search("bfs", 1, 1000, 1, { budget: 10 }), {
    answer: null,
    finished: false,
    pushes: 1,
    work: 10,
  });
  assert.equal(engine.search("dijkstra", 10, 40, 5, { costs: [1, 9, 9] }).answer, 6);
  refuses(() => engine.search("astar", 1, 2, 1), "strategy", "unknown-strategy");
  refuses(() => engine.search(7, 1, 2, 1), "strategy", "wrong-type");
  refuses(() => engine.search("bfs", 1, 1_000_001, 1), "y", "out-of-range");
  for (const [options, field, code] of [
    [{ budget: 100_000_001 }, "budget", "out-of-range"],
    [{ budget: 0 }, "budget", "out-of-range"],
    [{ budget: 1.5 }, "budget", "not-whole"],
    [{ costs: [1, 1] }, "costs", "wrong-type"],
    [{ costs: [1, -1, 1] }, "costs", "out-of-range"],
    [{ costs: revoked.proxy }, "costs", "wrong-type"],
    [revoked.proxy, "options", "wrong-type"],
    [5, "options", "wrong-type"],
  ]) {
    refuses(() => engine.search("dijkstra", 1, 2, 1, options), field, code);
  }
});

test("when Go runs out of memory that call fails, and load() gives a working engine", () => {
  const script = `
    import { load } from ${JSON.stringify(new URL("../dist/minops.js", import.meta.url))};
    const engine = await load();
    const exhaust = () => engine.search("bfs-no-visited", 1, 1e6, 1, { budget: 1e8 });
    for (const call of [exhaust, () => engine.minOps(10, 40, 5)]) {
      try { call(); } catch ({ field, code }) { console.log(field, code); }
    }
    console.log(String((await load()).minOps(10, 40, 5)), String(engine.solve(1, 1e6, 1).ops));`;
  const printed = run(root, "node", ["--wasm-max-mem-pages=1000", "--input-type=module", "-e", script]);
  assert.equal(printed, "engine internal\nengine internal\n2 19");
});

test("a print in Go reaches the console, and Go goes on", async (t) => {
  const folder = folderWith({
    "main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Print("one"); fmt.Print("two") }',
  });
  const bundler = new Bundler(await buildGoModule(join(folder, "main.go")), {});
  const script = await bundler.script("engine/runtime.ts", { format: "esm" });
  const { startGo } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  const { mock } = t.mock.method(console, "error", () => {});
  await new Promise((exited) => startGo(new Uint8Array(0), exited));
  assert.deepEqual(
    mock.calls.flatMap((call) => call.arguments),
    ["one", "two"],
  );
});
