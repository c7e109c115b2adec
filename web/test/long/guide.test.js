// The guide as a beginner meets it, with real runtimes.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  heard,
  listenFor,
  open,
  overflowsSideways,
  phone,
  press,
  shows,
  texts,
  violations,
} from "../support/browser.js";

for (const language of ["JavaScript", "Python", "Java", "C++"]) {
  test(`${language}: the hints alone lead to a pass, and Check answers at every stage`, async () => {
    const page = await open("guide.html#write", { ...phone, before: listenFor("minops-check") });
    page.setDefaultTimeout(150_000);
    await page.getByLabel(language, { exact: true }).check();
    await press(page, "프로그래머스 기본 코드");
    await press(page, /검사하기/);
    await heard(page, 1);
    await shows(page, "아직 풀이를 쓰지 않았어요");
    await press(page, "힌트가 있는 뼈대 코드");
    for (const gap of [1, 2, 3, 4]) {
      await press(page, /검사하기/);
      assert.equal((await heard(page, gap + 1)).at(-1).verdict, "wrong");
      await shows(page, `${gap}번 빈칸이 아직 비어 있어요`);
      await press(page, `힌트 ${gap}`);
      await press(page, "정답 줄 보기");
    }
    await press(page, /검사하기/);
    const { verdict, notes = [] } = (await heard(page, 6)).at(-1);
    assert.deepEqual([verdict, notes], ["pass", []]);
  });
}

test("every picture loads, fits a small phone and is accessible, in both languages and themes", async () => {
  for (const [file, colorScheme] of [
    ["guide.html", "dark"],
    ["guide.en.html", "light"],
  ]) {
    const page = await open(file, { viewport: { width: 320, height: 640 }, colorScheme });
    for (const picture of await page.locator("min-ops").all()) {
      await picture.scrollIntoViewIfNeeded();
      await picture.locator(":is(.canvas, .graph) svg, .cm-content").first().waitFor();
    }
    await page.locator(".offer button").first().click();
    await page.locator(".hints .chip").first().click();
    for (const summary of await page.locator("main > details > summary, .predict > details > summary").all())
      await summary.click();
    assert.deepEqual(
      [await texts(page, ".error"), await overflowsSideways(page), await violations(page)],
      [[], false, []],
    );
  }
});
