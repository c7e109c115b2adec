import assert from "node:assert/strict";
import { test } from "node:test";
import { watchWasmMemory } from "../../bench/memory.ts";
import { plainBfs } from "../support/programs.js";

const megabytes = watchWasmMemory();
const engine = await (await import("../../dist/minops.js")).load();

test("a million mixed calls stay right, and memory levels off", () => {
  const rows = Array.from({ length: 997 }, (_, i) => [1 + (i % 5), 1 + i, 1 + (i % 9)]);
  const expected = rows.map((row) => plainBfs(...row));
  let settled;
  for (let i = 0; i < 1_000_000; i++) {
    const [x, y, n] = rows[i % 997];
    if (i % 100 === 0) assert.throws(() => engine.solve(x, i % 200 ? "junk" : null, n));
    const ops =
      i % 50 === 1 ? engine.solve(x, y, n).ops : i % 50 === 2 ? engine.minOps(`${x}`, y, n) : engine.minOps(x, y, n);
    if (ops !== expected[i % 997]) assert.fail(`call ${i}`);
    if (i === 300_000) settled = megabytes();
  }
  assert.ok(megabytes() <= settled + 1, `${settled} MB, then ${megabytes()} MB`);
});
