import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../tools/project.ts";
import { answer, open, site } from "./support/browser.js";
import { folderWith, run } from "./support/commands.js";
import { host } from "./support/site.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(root, page), "utf8");

function examples(language, least) {
  const fence = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs");
  const found = PAGES.flatMap((page) => Array.from(read(page).matchAll(fence), (match) => match[1]));
  assert.ok(found.length >= least);
  return found;
}

test("the JavaScript examples give the results in their comments", async () => {
  const imports = JSON.stringify({ imports: { minops: "./minops.js", "minops/check": "./minops-check.js" } });
  const page = await open("examples/basic.html", {
    before: (page) =>
      page.route("**/basic.html", (route) =>
        route.fulfill({
          contentType: "text/html",
          body: `<base href="/"><script type="importmap">${imports}</script>`,
        }),
      ),
  });
  for (const example of examples("js", 3)) {
    const script = example.replace(/^(.*); \/\/ → (.*)$/gm, "results.push([$1, $2]);");
    const results = await page.evaluate(
      async (source) => (await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })))).results,
      `export const results = [];\n${script}`,
    );
    assert.equal(results.length, example.split("→").length - 1);
    for (const [got, promised] of results) assert.deepEqual(got, promised);
  }
});

test("the Go example prints its comments, from another module", () => {
  for (const example of examples("go", 1)) {
    const folder = folderWith({
      "main.go": example,
      "go.mod": `module other\ngo 1.26.0\nrequire minops v0.0.0\nreplace minops => ${JSON.stringify(root)}\n`,
    });
    assert.deepEqual(
      run(folder, "go", ["run", "."]).split("\n"),
      Array.from(example.matchAll(/→ (.*)/g), (match) => match[1]),
    );
  }
});

test("the HTML examples work when pasted", async () => {
  for (const example of examples("html", 3)) {
    const page = await open(
      (await host({ "index.html": example.replace("https://example.com/minops/", site.url) })).url,
    );
    if (example.includes('view="check"')) await page.locator(".cm-line").getByText("return 0").waitFor();
    else await answer(example.includes("<iframe") ? page.frameLocator("iframe") : page, 2);
  }
});

/** As GitHub names them: in small letters, with hyphens for spaces and no other punctuation. */
const anchorsIn = (text) =>
  Array.from(text.replace(/^```.*?^```/gms, "").matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("links between the pages lead somewhere, and so do their anchors", () => {
  const broken = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      const isThere = existsSync(join(root, target)) && (!anchor || anchorsIn(read(target)).includes(anchor));
      return isThere ? [] : `${page}: ${link}`;
    }),
  );
  assert.deepEqual(broken, []);
});
