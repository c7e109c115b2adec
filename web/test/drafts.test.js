import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, shows, site, typeCode } from "./support/browser.js";

const holds = (page, text) => shows(page.locator(".cm-content"), text);

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size > 0; i++) {
      try {
        localStorage.setItem(i, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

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
  await fillStorage(page);
  await typeCode(page, "// too much");
  await page.getByRole("alert").waitFor();
  await holds(page, "// too much");
  await page.evaluate(() => localStorage.clear());
  await page.keyboard.type("!");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.reload();
  await holds(page, "// too much!");
});

/** As release ac75312 stored them. The Java has no sign of its language, and the Python's output has one of another. */
const OUTPUTS = JSON.stringify({
  own: {
    output: "틀렸어요 <b>\r\n\r\nfun solution(\r\n",
    text: "def solution(x, y, n):\n    return 7\n",
    language: "python",
  },
  "java/stack": {
    output: "C:\\users\\\\u>",
    text: "int solution(int x, int y, int n) { return 7; }",
    language: "java",
  },
});
const VERSIONS = [
  ["python", "def solution(x, y, n):\n    return 7\n\n# 틀렸어요 <b>\n# \n# fun solution(\n"],
  ["java", "int solution(int x, int y, int n) { return 7; }\n\n// C:\\\\users\\\\u>\n"],
];
/** A page of the site that runs no script. Check would move the outputs while a test is still filling the storage. */
const INERT = "NOTICES.txt";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const versions = (page) => page.getByRole("button", { name: /^Earlier version/ });

for (const [where, address, suffix] of [
  ["the app", "?view=check", ""],
  ["an embed", "?view=check&embed=1&compact=1&draft=one", ":one"],
]) {
  test(`in ${where}, each output of the judge opens once as an earlier version: its code, then a comment`, async () => {
    const page = await open(INERT);
    await page.evaluate((items) => Object.assign(localStorage, items), {
      [`minops.outputs.v1${suffix}`]: OUTPUTS,
      [`minops.kept.v1${suffix}`]: '{"1-8":"// aside"}',
      [`minops.draft.v1${suffix}`]: '{"open":"own","edits":{"own":"// mine"}}',
      "minops.outputs.v1:other": OUTPUTS,
    });
    await page.goto(site.url + address);
    await holds(page, "// mine");
    const items = await stored(page);
    const kept = Object.values(JSON.parse(items[`minops.kept.v1${suffix}`]));
    assert.deepEqual(kept, ["// aside", ...VERSIONS.map(([, text]) => text)]);
    assert.deepEqual([items[`minops.outputs.v1${suffix}`], items["minops.outputs.v1:other"]], [undefined, OUTPUTS]);
    for (const [i, [language]] of VERSIONS.entries()) {
      await press(page, `Earlier version ${i + 2}`);
      await shows(page, "What it printed is in the comment");
      if (!suffix) assert.equal(await page.getByLabel("Language").inputValue(), language);
    }
    await press(page, "Discard it");
    await page.reload();
    await holds(page, "// mine");
    assert.equal(await versions(page).count(), 2);
  });
}

test("with storage full, the judge's outputs are on show, and stay stored until they can be moved", async () => {
  const page = await open(INERT);
  await page.evaluate((outputs) => localStorage.setItem("minops.outputs.v1", outputs), OUTPUTS);
  await fillStorage(page);
  await page.goto(`${site.url}?view=check`);
  await versions(page).nth(1).waitFor();
  assert.equal(await page.evaluate(() => localStorage["minops.outputs.v1"]), OUTPUTS);
  await page.evaluate(() => localStorage.removeItem(0));
  await page.reload();
  await versions(page).nth(1).waitFor();
  assert.equal(await page.evaluate(() => localStorage["minops.outputs.v1"]), undefined);
});
