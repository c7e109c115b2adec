// The Check view on half-written and badly pasted code, and under impatient hands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crashDuringCheck, open, press, shows, texts, typeCode, violations } from "../support/browser.js";
import { checked, hurried } from "../support/checker.js";
import { WRAPPED } from "../support/pastes.js";
import { bfs, edited, takeAway } from "../support/programs.js";

const draft = (page) => page.evaluate(() => JSON.parse(localStorage["minops.draft.v1"]).edits.own);
const ENDLESS = "function solution() { for (;;); }";

test("an open bracket gets a sentence in the page's language, above the parser's words", async () => {
  const page = await checked(edited(bfs, "    }\n  }\n", "  }\n"));
  assert.deepEqual(await texts(page, ".report .finding, .report .message"), [
    "The { on line 9 is never closed: a } is missing.",
    "Unexpected token",
  ]);
  assert.match(await page.locator(".marked").innerText(), /for \(const next of/);
  await page.goto(page.url().replace("view=check", "view=check&lang=ko"));
  await press(page, "검사하기");
  await shows(page, "9번째 줄에서 연 { 괄호를 닫지 않았어요");
});

test("what is left out is told first, leaves the editor at the check, and comes back with Undo", async () => {
  const pasted = WRAPPED["the template first"](WRAPPED["numbers in front"](bfs));
  const page = await open("?view=check");
  await typeCode(page, pasted);
  await shows(page, "Check will leave out: the text around the code, the line numbers, the other code blocks.");
  assert.equal(await draft(page), pasted);
  await press(page, "Check");
  await shows(page, /Passed all/);
  assert.equal(await draft(page), bfs.trimEnd());
  await page.reload();
  await page.getByText("Show those lines").click();
  assert.match(await page.locator(".tidying pre").innerText(), /^1문제의 solution:\n3def solution.*\n7풀이:$/s);
  assert.deepEqual(await violations(page), []);
  await press(page, "Undo");
  assert.equal(await draft(page), pasted);
  await page.getByText("Run my input").click();
  await press(page, "Example 1");
  await shows(page, "✓ 2");
  assert.equal(await draft(page), bfs.trimEnd());
});

test("one click cleans every blemish, but no comment, and checks again", async () => {
  const clean = `${bfs}// a &lt; b；\n`;
  const page = await checked(`숫자 변환하기 풀이\n${edited(clean, "next > y", "next &gt; y", "y + 1", "y ＋ 1")}`);
  await shows(page, "Line 1 looks like a title");
  await page.getByRole("button", { name: "Clean up 3 places" }).dblclick();
  await shows(page, /Passed all/);
  assert.equal(await draft(page), clean);
});

test("a chosen language stands through edits and a reload, and a plain sign of another is told", async () => {
  const page = await open("?view=check");
  const language = page.getByLabel("Language");
  await language.selectOption("Python");
  await typeCode(page, "int a;");
  await typeCode(page, takeAway("bfs", "solution.cpp"));
  await page.reload();
  await shows(page, "This looks like C++.");
  assert.equal(await language.inputValue(), "python");
  await press(page, "Switch to C++");
  await typeCode(page, bfs);
  assert.equal(await language.inputValue(), "javascript");
});

test("a double click, and Ctrl+Enter held down, start one check", async () => {
  const page = await open("?view=check", hurried);
  await typeCode(page, ENDLESS);
  await page.evaluate(() => {
    window.opened = 0;
    new MutationObserver((changes) => (opened += changes.flatMap((one) => [...one.addedNodes]).length)).observe(
      document.documentElement,
      { childList: true },
    );
  });
  await page.getByRole("button", { name: "Check", exact: true }).dblclick();
  await page.locator(".cm-content").click();
  for (let i = 0; i < 3; i++) await page.keyboard.press("Control+Enter");
  await page.locator(".report[data-verdict=slow]").waitFor();
  await page.locator("progress").waitFor({ state: "detached" });
  const stopped = page.getByText("Stopped.", { exact: true });
  assert.deepEqual([await page.evaluate(() => opened), await stopped.count()], [1, 0]);
  await page.locator(".cm-content").dispatchEvent("keydown", { key: "Enter", ctrlKey: true, repeat: true });
  assert.deepEqual([await page.locator("progress").count(), await draft(page)], [0, ENDLESS]);
});

test("a tab that was lost is told of as it reopens, and one that is still checking is not", async () => {
  const notice = (page) => page.getByText("may have closed this tab");
  // Its timers stand still, so its check never ends.
  const page = await open("?view=check");
  await typeCode(page, ENDLESS);
  await page.evaluate(() => (window.setInterval = window.setTimeout = () => 0));
  await press(page, "Check");
  await page.waitForFunction(() => localStorage["minops.running.v1"], null, { polling: "raf" });
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator(".runner").waitFor();
  await second.evaluate(() => navigator.locks.query());
  assert.equal(await notice(second).count(), 0);
  await crashDuringCheck(page, second);
  await second.close();
  const next = await page.context().newPage();
  await next.goto(page.url());
  await notice(next).waitFor();
  await typeCode(next, bfs);
  await press(next, "Check");
  await shows(next, "A reference BFS");
  assert.equal(await notice(next).count(), 0);
});
