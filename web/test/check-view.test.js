import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, shows, typeCode } from "./support/browser.js";
import { checked, code, marks } from "./support/checker.js";
import { bfs, edited, sample, takeAway } from "./support/programs.js";

test("the hint and its line come first, the fix is one click further, and Undo takes it back", async () => {
  const faulty = edited(bfs, "next > y", "next >= y");
  const page = await checked(faulty);
  await page.locator(".fix").waitFor();
  const [[line, note]] = await marks(page);
  assert.deepEqual([line.includes("next >= y"), note], [true, "A bound is off by one"]);
  assert.equal(await page.locator(".changes").isVisible(), false);
  await page.getByText("Show the fix").click();
  assert.match(await page.locator(".changes").innerText(), /^\d+ − +if \(next >= y.*\n\+ +if \(next > y[^\n]*$/);
  assert.equal(await page.locator(".worded").innerText(), "With > in place of >= on line 10, it passes.");
  const stored = () => page.evaluate(() => JSON.parse(localStorage["minops.draft.v1"]).edits.own);
  await press(page, "Apply");
  assert.deepEqual([await stored(), await marks(page)], [bfs, []]);
  await press(page, "Undo");
  assert.equal(await stored(), faulty);
  await press(page, "Apply");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  assert.equal(await stored(), faulty);
});

test("the language is shown and can be changed, and the samples and the indentation follow it", async () => {
  const page = await open("?view=check");
  const language = page.getByLabel("Language");
  await typeCode(page, "def solution(x, y, n):\n    if x:");
  assert.equal(await language.inputValue(), "python");
  await page.keyboard.press("Enter");
  await page.keyboard.type("pass");
  assert.match(await code(page), /if x:\n {8}pass$/);
  await press(page, "pop(0)");
  assert.equal((await code(page)).trim(), sample("shift", "py").trim());
  await language.selectOption("Java");
  assert.match(await code(page), /queue\.remove\(0\)/);
  await press(page, "My code");
  assert.equal(await language.inputValue(), "python");
  await language.selectOption("Another language");
  await page.reload();
  await page.locator(".by-hand").waitFor();
  await typeCode(page, takeAway("bfs", "solution.cpp"));
  assert.equal(await language.inputValue(), "other");
  await press(page, "Switch to C++");
  assert.equal(await language.inputValue(), "cpp");
});

test("with no evidence there is only the counterexample, and the program's words stay text", async () => {
  const page = await checked(
    'function solution() { for (let i = 0; i < 1e4; i++) console.log("<img src=x>", i); return "<b>2</b>"; }',
  );
  assert.equal(await page.locator("[data-mistake], img, .report b").count(), 0);
  await shows(page, '"<b>2</b>"');
  const output = await page.locator(".output").textContent();
  assert.ok(output.startsWith("<img src=x> 0\n") && output.length < 4100);
  assert.equal(await page.locator(".report svg").getAttribute("aria-label"), "1 +1 → 2");
});

test("a pass has its count, its time and a Copy button, claims no proof, and goes stale with an edit", async () => {
  const page = await checked(bfs);
  await shows(page, "A reference BFS");
  await page.getByText("Details").click();
  const report = await page.locator(".report").innerText();
  assert.match(
    report,
    /Passed all ([\d,]+) tests.*Slowest input.*It passed \1 cases: small .*may still find a mistake/s,
  );
  assert.doesNotMatch(report, /It ran on/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Copy my code");
  await shows(page, "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), bfs);
  await page.locator(".cm-content").press("a");
  await shows(page, "has changed since this check");
});

test("nothing runs until asked, and Stop ends a run", async () => {
  const page = await open("?view=check");
  await typeCode(page, "function solution() { for (;;); }");
  assert.equal(page.frames().length, 1);
  await press(page, "Check");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Stop");
  await shows(page, "Stopped.");
  assert.equal(await page.locator("iframe").count(), 0);
  assert.doesNotMatch(page.url(), /solution/);
});

test("the draft survives samples and reloads, in format 1", async () => {
  const page = await open("?view=check");
  await typeCode(page, "// 내 코드");
  await press(page, "Greedy");
  await typeCode(page, "// edited");
  await page.reload();
  assert.equal(await code(page), "// edited");
  await press(page, "My code");
  assert.equal(await code(page), "// 내 코드");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "minops.draft.v1": '{"open":"own","edits":{"own":"// 내 코드","greedy":"// edited"}}',
  });
});

test("a draft of the first release opens whole, its edited sample too", async () => {
  const stored = JSON.stringify({ open: "greedy", edits: { own: sample("stack", "py"), greedy: "// edited" } });
  const page = await open("?view=check", {
    before: (page) =>
      page.addInitScript((text) => window === top && localStorage.setItem("minops.draft.v1", text), stored),
  });
  assert.equal(await code(page), "// edited");
  await press(page, "My code");
  assert.match(await code(page), /^def solution/);
});

test("for another language, results entered by hand give the drawing, and name no cause", async () => {
  const page = await open("?view=check");
  const kotlin = "import java.util.*\nclass Solution {\n    fun solution(x: Int, y: Int, n: Int): Int = 0\n}";
  await typeCode(page, kotlin);
  await shows(page, "This language cannot run in this page");
  const rows = await page.locator(".by-hand tbody tr").all();
  const greedy = new Function(`${sample("greedy")}; return solution`)();
  const enter = async (program) => {
    for (const row of rows)
      await row.locator("input").fill(String(program(...(await row.locator("td").allTextContents()).map(Number))));
  };
  await enter(greedy);
  await page.locator("[data-consistent=greedy]").waitFor();
  await page.locator(".report svg").waitFor();
  assert.equal(await page.locator("[data-mistake]").count(), 0);
  await enter((_x, _y, _n, expected) => String(expected).replace("-", "−"));
  await shows(page, "Every result so far is right");
  for (const [verdict, result] of Object.entries({ slow: "시간 초과", crash: "Runtime Error", wrong: "−1" })) {
    await rows[0].locator("input").fill(result);
    assert.equal(await page.locator(".report").getAttribute("data-verdict"), verdict, result);
  }
  await rows[0].locator("input").fill("?");
  await rows[0].locator("input").blur();
  await shows(page, "Enter what it returned");
  await typeCode(page, `${kotlin} // other`);
  assert.equal(await rows[1].locator("input").inputValue(), "", "results belong to their code");
  await typeCode(page, kotlin);
  assert.equal(await rows[1].locator("input").inputValue(), "0");
});

test("on a phone, the empty editor says whole what Check does", async () => {
  for (const lang of ["ko", "en"]) {
    const page = await open(`?view=check&lang=${lang}`, { viewport: { width: 320, height: 700 } });
    const hint = await page.locator(".cm-placeholder").boundingBox();
    const editor = await page.locator(".cm-editor").boundingBox();
    assert.ok(hint.x + hint.width <= editor.x + editor.width, lang);
  }
});
