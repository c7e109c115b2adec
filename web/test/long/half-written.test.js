import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { halfWritten } from "../support/half-written.js";
import { plainBfs } from "../support/programs.js";

for (const [language, count] of Object.entries({ javascript: 40, python: 12, cpp: 40, java: 30 })) {
  test(`${language}: half-written code gets a verdict, and no error of ours`, async (t) => {
    const check = await checker({ isHurried: true });
    const errors = [];
    check.page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const verdicts = [];
    for (const source of halfWritten(language, 9).filter((_, i, { length }) => i % Math.ceil(length / count) === 0)) {
      const { verdict, input, expected, got } = await check(source, { language });
      verdicts.push(verdict);
      assert.deepEqual(errors, [], source);
      if (verdict === "wrong") assert.ok(expected === plainBfs(...input) && got !== expected, source);
    }
    t.diagnostic(verdicts.join(" "));
    assert.ok(verdicts.includes("invalid") && verdicts.some((verdict) => verdict !== "invalid"));
  });
}
