// More of the Check view's reports than ../check-view.test.js has time for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, shows, typeCode } from "../support/browser.js";
import { checked, code, hurried, marks } from "../support/checker.js";
import { bfs, bfsWith, edited, sample, takeAway } from "../support/programs.js";
import { files, host } from "../support/site.js";

test("Undo outlasts the next check and a reload, but not an edit", async () => {
  const faulty = edited(bfs, "next > y", "next >= y");
  const page = await checked(faulty);
  await page.getByText("Show the fix").click();
  await press(page, "Apply");
  await press(page, "Check");
  await shows(page, /Passed all/);
  await page.reload();
  await page.locator(".cm-content").press("a");
  await page.getByRole("button", { name: "Undo" }).waitFor({ state: "detached" });
  await page.keyboard.press("Backspace");
  await press(page, "Undo");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(Object.keys(stored).sort(), ["minops.draft.v1", "minops.preferences.v1"]);
  assert.equal(JSON.parse(stored["minops.draft.v1"]).edits.own, faulty);
});

test("a time-out marks its line with a count, and shows one shape of input growing", async () => {
  const page = await checked(
    edited(sample("shift"), "new Set()", "[]", "seen.has", "seen.includes", "seen.add", "seen.push"),
    hurried,
  );
  await page.locator("[data-mistake=list-search]").waitFor();
  assert.match((await marks(page))[0].join(), /includes.*,Line 7 searched a list [\d,]+ times/);
  await page.getByText("Details").click();
  await page.locator(".growth tbody tr").nth(3).waitFor();
  for (const row of await page.locator(".growth tbody tr").all()) {
    const [x, y] = (await row.locator("td").allTextContents()).map((cell) => Number(cell.replaceAll(",", "")));
    assert.ok(Math.abs(x / y - 0.5) < 0.001, `${x}, ${y}`);
  }
});

test("every wrong answer gets a true sentence", async () => {
  const page = await open("?view=check");
  const only = (result) => bfsWith(`if (x === 2 && y === 17 && n === 9) return ${result};`);
  for (const [source, sentence, drawn = true] of [
    [
      edited(bfs, "if (next > y || seen[next]) continue;", "if (next > y) break;\n      if (seen[next]) continue;"),
      "At 2 it never tried ×2. Line 10 left the loop, because next > y was true: next was 5 and y was 4.",
    ],
    [edited(bfs, ", value * 3", ""), "At 1 it never tried ×3. No line of it makes that move."],
    [
      edited(bfs, "seen[value] + 1", "seen[value] + 2"),
      "One +1 is enough, but it returned 2. It did make that move. seen[value] was last set on line 11.",
    ],
    [only(1), "It returned 1, but it takes at least 3 moves. The result came from line 1."],
    [only(2.5), "2.5 cannot be an answer: it must be -1, or a whole number from 0 to 15."],
    [
      bfsWith("if (x === 2 && y === 5 && n === 4) return 2;"),
      "It returned 2, but no moves turn 2 into 5. The result came from line 1.",
    ],
    [
      bfsWith("if (x === 2 && y === 29 && n === 4) return -2147483639;"),
      "It returned -2147483639, but a count cannot be below 0. " +
        "It is what 2,147,483,647 + 10 becomes in a 32-bit integer. The result came from line 1.",
      false,
    ],
    [
      bfsWith("if (x === y) return 1;"),
      "x is already y, so the answer is 0, but it returned 1. The result came from line 1.",
    ],
  ]) {
    await typeCode(page, source);
    // This ends the search for the previous one's fix.
    await page.keyboard.press("Control+Enter");
    await page.getByText(sentence, { exact: true }).waitFor();
    const pictures = page.locator(".report svg[role=img]");
    if (drawn) await pictures.waitFor({ state: "attached" });
    else await page.locator(".runner progress").waitFor({ state: "detached" });
    assert.equal(await pictures.count(), Number(drawn), sentence);
  }
});

test("no report ends without a next step: a change that helps, or a solution of the same approach", async () => {
  const page = await checked(edited(bfsWith("if (x === y) return -1;"), ", value * 3", ""));
  await shows(page, "With the one above mended, it returns 2 on x = 1, y = 3, n = 1, where the answer is 1.");
  await page.getByText("Show the change").click();
  assert.match(await page.locator(".worded").innerText(), /it passes this input\.$/);
  for (const approach of ["bfs", "dp", "reverse"]) {
    const source = takeAway(approach, "solution.js");
    await typeCode(page, source.replace(/, value [*/] 3/, ""));
    await press(page, "Check");
    await page.locator(`.solution[data-approach=${approach}]`).getByText("Show a working solution").click();
    assert.equal(await page.locator(".solution textarea").inputValue(), source);
  }
});

test("the verdict never waits for the cause, whose search can be stopped", async () => {
  const page = await checked(
    bfsWith("for (const end = Date.now() + 200; Date.now() < end; ); if (x === y) return -1;"),
  );
  await page.getByRole("progressbar", { name: "Looking for the cause" }).waitFor();
  await press(page, "Stop");
  await shows(page, "Stopped.");
  assert.deepEqual(
    [await page.locator(".report").getAttribute("data-verdict"), await page.locator("[data-mistake], iframe").count()],
    ["wrong", 0],
  );
});

test("left-over state shows the two calls", async () => {
  const page = await checked(sample("global"));
  await shows(page, "Right on its own, wrong when called twice");
  await shows(page, "it will probably accept this code");
  assert.deepEqual((await page.locator(".facts dt").allTextContents()).slice(0, 2), ["First call", "Second call"]);
});

test("a pass with a note is no bare pass: its line is marked, with what to change", async () => {
  const page = await checked(`${bfs}require("fs").readFileSync(0);`);
  assert.equal(await page.locator(".report h2").innerText(), "! Right, but the judge may refuse it");
  assert.deepEqual(await marks(page), [['require("fs").readFileSync(0);', "It reads input as it loads"]]);
  await page.locator("[data-note=input]").getByRole("button", { name: "Line 17" }).waitFor();
});

test("a fix that has no cause is still offered", async () => {
  const page = await checked(edited(bfs, "{\n", "{\n  if (y > 20) if ((y - x) % n) return -1;\n"));
  await page.getByText("Show the fix").click();
  await press(page, "Apply");
  assert.deepEqual([await page.locator("[data-mistake]").count(), (await code(page)).includes("20")], [0, false]);
});

test("a policy is named only when it was seen to block the sandbox", async () => {
  const withPolicy = (file, response) => {
    if (file === "index.html") response.setHeader("content-security-policy", "worker-src 'self'");
  };
  const breaksUs = (page) => page.addInitScript("MessageChannel = undefined");
  for (const [page, message] of [
    [await open(`${(await host(files, withPolicy)).url}?view=check`), /Content-Security-Policy forbids its workers/],
    [await open("?view=check", { before: breaksUs }), /^minops itself failed(?!.*Policy)/],
  ]) {
    await typeCode(page, bfs);
    await press(page, "Check");
    assert.match(await page.getByRole("alert").innerText(), message);
  }
});

test("it works with damaged or forbidden storage, and an embed stores nothing", async () => {
  for (const script of [
    'localStorage["minops.draft.v1"] = "{"',
    'localStorage["minops.draft.v1"] = \'{"open":7,"edits":{"own":[]}}\'',
    'Object.defineProperty(window, "localStorage", { get() { throw Error() } })',
  ]) {
    const page = await open("?view=check", {
      before: (page) => page.addInitScript(`if (window === top) { ${script} }`),
    });
    await press(page, "Stack");
    await press(page, "Check");
    await shows(page, "Wrong answer");
    await page.close();
  }
  const embed = await open("?view=check&embed=1");
  await typeCode(embed, "// mine");
  assert.equal(await embed.evaluate(() => localStorage.length), 0);
});
