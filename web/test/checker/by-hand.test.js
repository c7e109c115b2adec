import assert from "node:assert/strict";
import { test } from "node:test";
import { fromChecker, go } from "../support/source.js";

const { readTyped } = await fromChecker("verdict/by-hand.ts");

test("results that are typed in are read as people write them", () => {
  for (const [verdict, results] of Object.entries({
    pass: ["2", "2.0"],
    slow: ["시간 초과", "Time Limit Exceeded", "TLE"],
    crash: ["Runtime Error", "메모리 초과", "런타임 에러"],
    wrong: ["inf", "None", "−1", "2,147,483,647", "-2,147,483,648"],
  })) {
    for (const typed of results) assert.equal(readTyped(go, [10, 40, 5, 2], typed).verdict, verdict, typed);
  }
  assert.equal(readTyped(go, [10, 40, 5, 2], "?"), undefined);
});
