import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { fromChecker } from "../support/source.js";

const { TimeLimit } = await fromChecker("run/time-limit.ts");

for (const [name, pace, wholeMs, seconds] of [
  ["ends after what it was allowed", 0.8, Infinity, 50],
  ["gets a little longer on a device that is a little slower", 1.25, Infinity, 63],
  ["gets longer on a slow device", 4, Infinity, 200],
  ["never outlasts the limit for the whole", 4, 85_000, 85],
]) {
  test(`a check ${name}`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const check = new AbortController();
    new TimeLimit(check, { pace: async () => pace }, wholeMs).allow(50_000);
    let passed = 0;
    for (; !check.signal.aborted && passed < 999; passed++) {
      t.mock.timers.tick(1000);
      await setImmediate();
    }
    assert.equal(passed, seconds);
  });
}
