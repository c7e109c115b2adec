// Links out of Check carry what is in the editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, open, post, press, shows, site, typeCode } from "../support/browser.js";
import { sample } from "../support/programs.js";

const MINE = sample("greedy");
const codeIn = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get("code");
const linked = async (scope, name) => codeIn(await scope.getByRole("link", { name }).getAttribute("href"));
const holds = (scope, text) => shows(scope.locator(".cm-content"), text);

test("an exercise copies a link to the reader's code, and its report's link carries that code too", async () => {
  const page = await post('<min-ops compact hide="fix" draft="a"><pre>// starter</pre></min-ops>', {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await typeCode(page, MINE);
  await press(page, "Copy a link to my code");
  await shows(page, "Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.url}index.html?view=check&lang=en&code-language=javascript#code=`), link);
  assert.equal(codeIn(link), MINE);
  await press(page, "Check");
  assert.equal(await linked(page, /Watch/), MINE);
  await typeCode(page, `// ${"가".repeat(5461)}`);
  await shows(page, "over 16 KB");
  assert.equal(await linked(page, /Watch/), null);
  await typeCode(page, MINE);
  await page.locator("min-ops").evaluate((widget) => (widget.hide = "share"));
  await page.getByRole("button", { name: /link/ }).waitFor({ state: "detached" });
});

test("a sandboxed iframe opens the full page with the edit, and shows the link that it cannot copy", async () => {
  const source = `${site.url}?embed=1&view=check&hide=fix#code=//%20starter`;
  const page = await post(`<iframe sandbox="allow-scripts" width="600" height="700" src="${source}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator(".cm-content").click();
  await page.keyboard.insertText(" and more");
  await press(frame, "Copy a link to my code");
  await shows(frame, "The text is selected");
  assert.equal(codeIn(await frame.getByRole("textbox", { name: /link/ }).inputValue()), "// starter and more");
  assert.equal(await linked(frame, /Open in minops/), "// starter and more");
});

test("the address has a link's code only while the editor has, and an edit outlasts reload and Back", async () => {
  const page = await open("?view=check#code=//%20theirs%0D%0A");
  const addressHas = async (code) => {
    await page.waitForFunction((isThere) => location.hash.includes("code=") === isThere, code !== null);
    assert.equal(codeIn(await address(page)), code);
  };
  await holds(page, "// theirs");
  await addressHas("// theirs\r\n");
  await typeCode(page, "// edited");
  await addressHas(null);
  assert.equal(await linked(page, "Learn"), "// edited");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.reload();
  await page.locator(".graph svg").waitFor();
  await addressHas(null);
  assert.equal(await linked(page, "Solve"), null);
  await page.goBack();
  await holds(page, "// edited");
  await addressHas(null);
  await press(page, "Reset");
  await addressHas("// theirs\r\n");
  await press(page, "My code");
  await addressHas(null);
  await page.evaluate(() => (location.hash = "code=//%20another"));
  await holds(page, "// another");
  await addressHas("// another");
});
