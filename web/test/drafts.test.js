import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, shows, typeCode } from "./support/browser.js";

const holds = (page, text) => shows(page.locator(".cm-content"), text);

async function twoTabs() {
  const first = await open("?view=check");
  await typeCode(first, "// at first");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await holds(second, "// at first");
  return [first, second];
}

test("a tab in which nothing was typed follows the other, and overwrites nothing", async () => {
  const [first, second] = await twoTabs();
  await typeCode(first, "// newer");
  await press(second, "Greedy");
  await press(second, "My code");
  await holds(second, "// newer");
  await first.reload();
  await holds(first, "// newer");
  assert.equal(await first.getByText("Earlier version").count(), 0);
});

test("where both tabs edited, neither text is lost", async () => {
  const [first, second] = await twoTabs();
  await typeCode(second, "// from the second");
  await holds(first, "// from the second");
  await first.reload();
  await press(first, "Earlier version 1");
  await holds(first, "// at first");
});

test("with storage full there is a warning, the text stays, and it is saved once there is room", async () => {
  const page = await open("?view=check");
  await page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size > 0; i++) {
      try {
        localStorage.setItem(i, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await typeCode(page, "// too much");
  await page.getByRole("alert").waitFor();
  await holds(page, "// too much");
  await page.evaluate(() => localStorage.clear());
  await page.keyboard.type("!");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.reload();
  await holds(page, "// too much!");
});
