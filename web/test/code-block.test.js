// The starter as a code block inside the element. code-blocks/ has what real generators made of one fenced block.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, open, post, shows } from "./support/browser.js";
import { files, host } from "./support/site.js";

const CODE = 'def solution(x, y, n):\n    # 한글 <b> & "q" *a*\n\n    return 0 if x < y else -1';
const FIXTURES = new URL("code-blocks/", import.meta.url);

/** Gives the widget that content, and waits for the editor to follow. */
async function opened(page, markup) {
  await page.locator("min-ops").evaluate((widget, markup) => (widget.innerHTML = markup), markup);
  await page.locator(".cm-line").first().waitFor();
  const lines = await page.locator(".cm-line").allTextContents();
  return [lines.join("\n"), await page.getByLabel("Language").inputValue()];
}

test("each generator's markup gives the same starter, and names its language", async () => {
  const page = await post("<min-ops></min-ops>");
  const names = readdirSync(FIXTURES);
  assert.ok(names.length >= 14);
  for (const name of names) {
    // Python's signs would tell the language by themselves, so the block claims another.
    const markup = readFileSync(new URL(name, FIXTURES), "utf8");
    await opened(page, "<pre>other</pre>");
    assert.deepEqual(await opened(page, markup), [CODE, "python"], name);
    await opened(page, "<pre>other</pre>");
    assert.deepEqual(await opened(page, markup.replace(/python|\bpy\b/g, "java")), [CODE, "java"], name);
  }
});

test("a block by hand may have short names for its language, line breaks as elements, and margins", async () => {
  const page = await post('<div class="language-java"><min-ops></min-ops></div>');
  for (const [markup, code, language] of [
    ['<pre class="language-py">a<br><br>b</pre>', "a\n\nb", "python"],
    ['<pre><code class="hljs language-C++">\nc\n  </code></pre>', "c", "cpp"],
    ['<pre class="language-ts">def solution(x, y, n): pass</pre>', "def solution(x, y, n): pass", "javascript"],
    ['<pre class="language-text">def solution(x, y, n): 1</pre>', "def solution(x, y, n): 1", "python"],
    ["<pre>def solution(x, y, n): 2</pre>", "def solution(x, y, n): 2", "java"],
  ])
    assert.deepEqual(await opened(page, markup), [code, language]);
  assert.equal((await opened(page, '<pre class="language-python"><code>\n</code></pre>'))[1], "python");
  await page.locator(".cm-placeholder").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("attributes win over the block, and beside an input it is only the fallback", async () => {
  const block = '<pre class="language-python">block</pre>';
  assert.deepEqual(await opened(await post('<min-ops code="given"></min-ops>'), block), ["given", "javascript"]);
  assert.deepEqual(await opened(await post('<min-ops code-language="cpp"></min-ops>'), block), ["block", "cpp"]);
  await answer(await post('<min-ops x="10" y="40" n="5"><pre>10 → 20 → 40</pre></min-ops>'), 2);
});

test("the block shows where the script or Check cannot load, and not otherwise", async () => {
  const html = '<script src="minops-element.js"></script><min-ops><pre>the starter</pre></min-ops>';
  for (const missing of ["minops-element.js", "minops-engine.part.js", "minops-check.part.js", "nothing"]) {
    const { [missing]: _, ...others } = files;
    const page = await open((await host({ ...others, "index.html": html })).url);
    if (missing === "nothing") await shows(page.locator(".cm-content"), "the starter");
    await page.locator("min-ops > pre").waitFor({ state: missing === "nothing" ? "hidden" : "visible" });
  }
});
