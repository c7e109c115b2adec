// A lesson from embeds: starters, drafts, hidden parts and events.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answer,
  atStep,
  heard,
  listenFor,
  open,
  post,
  press,
  shows,
  site,
  texts,
  typeCode,
} from "../support/browser.js";
import { bfs, sample } from "../support/programs.js";

const editor = (scope) => scope.locator(".cm-content");
const holds = (scope, text) => shows(editor(scope), text);
const stored = (page) => page.evaluate(() => Object.keys(localStorage).sort());
const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

test("an exercise without fixes tells its faults, offers no solution, and keeps its draft", async () => {
  const page = await post(`<min-ops draft="a" hide="samples,fix" code="${attribute(sample("stack"))}"></min-ops>`, {
    before: listenFor("minops-check"),
  });
  await press(page, "Check");
  await heard(page, 1);
  await page.locator("[data-mistake=first-arrival]").waitFor();
  assert.equal(await page.locator(".fix, .solution, .samples, .ways-on").count(), 0);
  await typeCode(page, bfs);
  await page.reload();
  await holds(page, "Int32Array");
  await press(page, "Check");
  assert.equal((await heard(page, 1))[0].verdict, "pass");
});

test("with no draft an embed stores nothing, Reset can be undone, and new code from the host opens", async () => {
  const page = await post('<min-ops code="# start&#13;&#10;" code-language="Python"></min-ops>');
  await holds(page, "# start");
  assert.equal(await page.getByLabel("Language").inputValue(), "python");
  assert.ok(await page.getByRole("button", { name: "Reset" }).isDisabled());
  await typeCode(page, bfs);
  assert.equal(await page.getByLabel("Language").inputValue(), "javascript");
  await press(page, "Reset");
  await holds(page, "# start");
  await press(page, "Undo");
  await holds(page, "function solution");
  assert.deepEqual(await stored(page), []);
  await page.locator("min-ops").evaluate((widget) => Object.assign(widget, { code: "// next", codeLanguage: "java" }));
  await holds(page, "// next");
  assert.equal(await page.getByLabel("Language").inputValue(), "java");
});

test("each draft keeps its own work, also when the author changes the starter", async () => {
  const page = await post('<min-ops code="// a" draft="one"></min-ops>');
  await typeCode(page, "// mine");
  assert.deepEqual(await stored(page), ["minops.draft.v1:one"]);
  const widget = page.locator("min-ops");
  await widget.evaluate((widget) => widget.setAttribute("draft", "two"));
  await holds(page, "// a");
  await page.reload();
  await holds(page, "// mine");
  await widget.evaluate((widget) => widget.setAttribute("code", "// b"));
  await holds(page, "// mine");
  await press(page, "Reset");
  await holds(page, "// b");
});

test("where storage is refused, an exercise with a draft still works and says so", async () => {
  const source = `${site.url}?embed=1&view=check&draft=one#code=//%20start`;
  const page = await post(`<iframe sandbox="allow-scripts" width="600" height="700" src="${source}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await editor(frame).click();
  await page.keyboard.insertText("\nconst solution = () => 7;");
  await shows(frame, "would not store your code");
  await press(frame, "Check");
  await frame.locator(".report[data-verdict=wrong]").waitFor();
});

test("a link's code has a tab of its own, does not run, and leaves the reader's draft alone", async () => {
  const page = await open("?view=check", { before: listenFor("minops-check") });
  await typeCode(page, "// my own");
  await page.evaluate(() => (location.hash = "code=for(;;)%20a+b%20&&%20c%20%%202"));
  await holds(page, "for(;;) a+b && c % 2");
  await typeCode(page, "// their code, edited");
  await page.reload();
  await holds(page, "// their code, edited");
  await press(page, "Reset");
  await holds(page, "for(;;)");
  assert.deepEqual([await page.locator("iframe, progress, .report").count(), await heard(page, 0)], [0, []]);
  assert.equal(new URL(page.url()).searchParams.get("code"), null);
  await page.goBack();
  await holds(page, "// my own");
  await page.goto(`${site.url}?view=check`);
  await holds(page, "// my own");
});

test("hide leaves out just the parts that it names, in every view that has them", async () => {
  const parts = {
    solve: { inputs: "[name=y], [aria-label=Examples]", samples: "[aria-label=Examples]", share: ".share-toggle" },
    "learn&strategy=dijkstra": {
      inputs: "[name=y], [name=cost]",
      strategies: ".searches",
      pseudocode: ".code, .line",
      table: ".compare",
      samples: ".take-away",
      fix: ".take-away",
      seen: ".cell",
      player: ".transport",
    },
    practice: { inputs: "[name=y], [aria-label='New puzzle']" },
    check: { inputs: ".own-input", samples: ".samples", language: "select.language" },
  };
  for (const [view, selectors] of Object.entries(parts)) {
    const page = await open(`?view=${view}`);
    await page.locator("[data-ops], .graph svg, .moves, .runner").first().waitFor();
    const hide = (names) => page.locator("min-ops").evaluate((widget, names) => (widget.hide = names), names);
    for (const [name, selector] of Object.entries(selectors)) {
      await hide(["strategies", "table", "pseudocode"].filter((other) => other !== name).join());
      await page.locator(selector).first().waitFor({ state: "attached" });
      await hide(` ${name.toUpperCase()}，`);
      await page.locator(selector).first().waitFor({ state: "detached" });
    }
  }
  await shows(await open("?view=learn&hide=table,fixes"), "“fixes” is not one of");
  await shows(await open("?view=check&code-language=ruby"), "code-language must be");
  const frame = await open("?embed=1&hide=share");
  await answer(frame, 2);
  assert.equal(await frame.getByRole("link").count(), 0);
});

test("a compact Check has the editor, the button and the report, and its event is what check returns", async () => {
  const source = sample("stack");
  const page = await post(`<min-ops compact="1" code="${attribute(source)}"></min-ops>`, {
    before: listenFor("minops-check"),
  });
  await editor(page).waitFor();
  assert.deepEqual(await texts(page, "button, select, summary"), ["Reset", "Check", "Copy a link to my code"]);
  await press(page, "Check");
  const [detail] = await heard(page, 1);
  assert.equal(await page.locator(".fix").count(), 1);
  const other = await open("NOTICES.txt");
  const result = await other.evaluate(async (code) => (await import("./minops-check.js")).check(code, {}), source);
  assert.ok(result.fix);
  assert.deepEqual(detail, result);
  await typeCode(page, "function solution() { for (;;); }");
  await press(page, "Check");
  await press(page, "Stop");
  await shows(page, "Stopped.");
  assert.equal((await heard(page, 1)).length, 1);
});

test("Learn tells of each step that it shows, once", async () => {
  const page = await post('<min-ops view="learn" step="56"></min-ops>', { before: listenFor("minops-step") });
  await atStep(page, 56);
  await page.locator("min-ops").evaluate((widget) => (widget.theme = "dark"));
  await press(page, "Forward");
  await atStep(page, 57);
  await press(page, "Forward");
  await press(page, "First step");
  assert.deepEqual(
    await heard(page, 3),
    [56, 57, 0].map((step) => ({ step, last: 57 })),
  );
});

test("Practice tells when y is reached, by moves or by a pasted path, and not after a reload", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5", { before: listenFor("minops-practice") });
  for (const move of ["×3", "×2", "Undo", "+5", "+5"]) await press(page, move);
  await page.locator(".own summary").click();
  await page.locator("[name=pasted]").fill("10 20 40");
  await page.keyboard.press("Enter");
  assert.deepEqual(
    await heard(page, 2),
    [3, 2].map((used) => ({ x: 10, y: 40, n: 5, ops: 2, used })),
  );
  await page.reload();
  await page.locator(".verdict .good").waitFor();
  assert.deepEqual(await heard(page, 0), []);
});

test("an undecided check is no pass to the host, and offers cases whose results outlast the next check", async () => {
  const source = attribute('const solution = require("denque");');
  const page = await post(`<min-ops compact="1" code="${source}"></min-ops>`, { before: listenFor("minops-check") });
  await press(page, "Check");
  const [{ verdict, complete }] = await heard(page, 1);
  assert.deepEqual([verdict, complete], ["undecided", false]);
  const result = page.locator(".by-hand input").first();
  await result.fill("7");
  await page.locator(".report[data-verdict=wrong]").waitFor();
  await press(page, "Check");
  await heard(page, 2);
  assert.equal(await result.inputValue(), "7");
});
