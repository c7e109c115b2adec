import assert from "node:assert/strict";
import { test } from "node:test";
import { open, shows, texts } from "./support/browser.js";

test("a run of additions is one edge, but shows its value in each row that it passes", async () => {
  const page = await open("?map=1&x=100001&y=660000&n=1");
  await shows(page, "+1 (9,999 times)");
  assert.ok((await page.locator(".map-node").count()) < 20);
  const short = await open("?map=1&x=2&y=47&n=3");
  await short.getByRole("button", { name: "5", exact: true, pressed: true }).waitFor();
  assert.deepEqual(await texts(short, ".map-node[aria-pressed=false] title"), ["4"]);
});

test("each arrow key moves in its own direction", async () => {
  const page = await open("?map=1&x=2&y=47&n=3");
  await page.getByRole("button", { name: "2", exact: true }).focus();
  const visited = [];
  for (const key of ["Up", "Down", "Down", "Up", "Left", "Right", "Down"]) {
    await page.keyboard.press(`Arrow${key}`);
    visited.push(...(await texts(page, ".map-node:focus title")));
  }
  assert.deepEqual(visited, ["2", "4", "8", "5", "4", "5", "8"]);
});
