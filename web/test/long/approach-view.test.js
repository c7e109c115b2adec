// What the Check view says of a learner's approach, and where it leads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, overflowsSideways, parameter, phone, press, texts, typeCode, violations } from "../support/browser.js";
import { checked, code } from "../support/checker.js";
import { example } from "../support/examples.js";
import { edited, sample } from "../support/programs.js";

const everyPath = `function solution(x, y, n) {
  let best = -1;
  function dive(value, count) {
    if (value === y && (best < 0 || count < best)) best = count;
    if (value >= y) return;
    for (const next of [value + n, value * 2, value * 3]) dive(next, count + 1);
  }
  dive(x, 0);
  return best;
}`;

const otherApproach = async (page) => {
  await page.locator(".other-approach").waitFor();
  return page.locator(".other-approach");
};

test("a recursion over every path is told why marks would not help, and gets no edit", async () => {
  const page = await checked(everyPath, phone);
  const advice = await otherApproach(page);
  assert.match(await advice.innerText(), /depth first.*goes on from \d+ at least \d+ times\. A visited set would not/s);
  assert.equal(await page.locator("[data-mistake], .worded").count(), 0);
  assert.match(await page.locator(".report").innerText(), /so it was stopped early/);
  assert.deepEqual([await overflowsSideways(page), await violations(page)], [false, []]);

  const guide = await advice.locator("a[href*=guide]").evaluate((link) => link.href);
  assert.equal(await (await open(guide)).locator("h2:target").getAttribute("id"), "recursion");
  await advice.getByRole("button", { name: /skeleton/i }).click();
  assert.doesNotMatch(await code(page), /dive/);
  assert.equal(JSON.parse(await page.evaluate(() => localStorage["minops.draft.v1"])).edits.own, everyPath);
});

test("a greedy search is led to Learn on an input where Learn's goes wrong too, and Back has the report", async () => {
  for (const source of [sample("greedy"), example("the-smallest-of-three")]) {
    const page = await checked(source);
    await (await otherApproach(page)).getByText("Watch a greedy search go wrong").click();
    await page.locator(".stage").first().waitFor();
    const input = await Promise.all(["x", "y", "n"].map(async (name) => Number(await parameter(page, name))));
    const [shown, fewest] = await page.evaluate(async (input) => {
      const engine = await (await import("./minops.js")).load();
      return [engine.search("greedy", ...input).answer, engine.minOps(...input)];
    }, input);
    assert.notEqual(shown, fewest, String(input));
    await page.goBack();
    await otherApproach(page);
  }
});

test("a sound approach is called so, and its faults are listed in the order to mend them", async () => {
  const page = await checked(edited(example("backward-with-shift"), "{\n", "{\n  if (x === y) return -1;\n"));
  await page.getByText("Show the fix").waitFor();
  await page.locator("[data-behind=no-visited]").waitFor();
  assert.deepEqual(await texts(page, ".approach"), [
    "Your approach: a backward BFS, from y. That will work. Two things are in the way.",
  ]);
  assert.match((await texts(page, ".cause h3")).join("\n"), /^1\. .*x (=|is|equals).*\n2\. It handles the same values/);
});

test("where an author hides the fix, the approach is still named, with no skeleton or solution", async () => {
  const page = await open("?view=check&embed=1&hide=fix");
  await typeCode(page, sample("greedy"));
  await press(page, "Check");
  const advice = await otherApproach(page);
  assert.equal(await advice.locator("[data-approach=one-path]").count(), 1);
  assert.equal(await page.locator(".report .ways-on, .report .solution").count(), 0);
});
