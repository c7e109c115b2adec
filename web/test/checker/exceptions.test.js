import assert from "node:assert/strict";
import { test } from "node:test";
import { fromChecker } from "../support/source.js";

const { ourException } = await fromChecker("report/outcome.ts");

test("an exception of ours is called ours, unless it is a full stack or memory", () => {
  for (const [error, obstacle] of [
    [new TypeError("a is not a function"), "fault"],
    ["RuntimeError: unreachable", "fault"],
    [new RangeError("Invalid typed array length: -1"), "fault"],
    [new RangeError("Maximum call stack size exceeded"), "stack"],
    ["InternalError: too much recursion", "stack"],
    [new RangeError("Array buffer allocation failed"), "memory"],
    ["RangeError: WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory", "memory"],
  ]) {
    assert.deepEqual(ourException(error), { verdict: "undecided", obstacle, message: String(error) });
  }
});
