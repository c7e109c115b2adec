import assert from "node:assert/strict";
import { test } from "node:test";
import { inputsInAddress, open, parameter, press, shows, typeCode } from "./support/browser.js";
import { bfs, bfsWith, edited, sample, takeAway } from "./support/programs.js";

const code = (page) => page.locator(".cm-content").innerText();

async function checked(source) {
  const page = await open("?view=check");
  await typeCode(page, source);
  await press(page, "Check");
  await page.locator(".report").waitFor();
  return page;
}

for (const [mistake, strategy, source] of [
  ["greedy", "greedy", sample("greedy")],
  ["first-arrival", "stack", sample("stack")],
  ["same-value", "bfs", bfsWith("if (x === y) return -1;")],
  ["bound", "bfs", edited(bfs, "next > y", "next >= y")],
  ["bound", "bfs", edited(bfs, "y + 1", "1000000")],
  ["count", "bfs", edited(bfs, "seen[value] - 1", "seen[value]")],
  ["shift", "bfs-shift", sample("shift")],
  ["no-visited", "bfs-no-visited", edited(sample("shift"), "if (seen.has(value)) continue;", "")],
]) {
  test(`the mistake "${mistake}" is named, with a link to the search on the failing input`, async () => {
    const page = await checked(source);
    const advice = page.locator("[data-mistake]");
    assert.equal(await advice.getAttribute("data-mistake"), mistake);
    const input = await page.locator(".facts dd").first().textContent();
    await advice.getByRole("link").click();
    await page.locator(".outcome").waitFor();
    assert.equal(await parameter(page, "strategy"), strategy);
    assert.equal(
      (await inputsInAddress(page)).map((value, i) => `${"xyn"[i]} = ${value.toLocaleString("en")}`).join(", "),
      input,
    );
  });
}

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

test("left-over state shows the two calls", async () => {
  const page = await checked(sample("global"));
  await shows(page, "starts each test afresh may accept it");
  assert.deepEqual((await page.locator(".facts dt").allTextContents()).slice(0, 2), ["First call", "Second call"]);
});

test("a pass says what was tried, claims no proof, and goes stale with an edit", async () => {
  const page = await checked(bfs);
  assert.match(
    await page.locator(".report").innerText(),
    /small [\d,]+, edge 14, worst-case 6, random \d+\.\s+The slowest.*not a proof/s,
  );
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
  }
  const embed = await open("?view=check&embed=1");
  await typeCode(embed, "// mine");
  assert.equal(await embed.evaluate(() => localStorage.length), 0);
});

test("for another language, results entered by hand give the drawing and the mistake", async () => {
  const page = await open("?view=check");
  await typeCode(page, edited(takeAway("bfs", "solution.py"), "popleft()", "pop(0)"));
  await shows(page, "Python cannot run in this page");
  const rows = await page.locator(".by-hand tbody tr").all();
  const greedy = new Function(`${sample("greedy")}; return solution`)();
  const enter = async (program) => {
    for (const row of rows)
      await row.locator("input").fill(String(program(...(await row.locator("td").allTextContents()).map(Number))));
  };
  await enter(greedy);
  await page.locator("[data-mistake=greedy]").waitFor();
  await page.locator(".report svg").waitFor();
  await enter((x, y, _n, expected) => (x === 1 && y === 1e6 ? "시간 초과" : expected));
  await page.locator("[data-mistake=shift]").waitFor();
  await rows[0].locator("input").fill("?");
  await rows[0].locator("input").blur();
  await shows(page, "Enter a whole number");
});
