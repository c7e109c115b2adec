import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import { bin, dist, filesIn, readFolder, root, writeFolder } from "../../tools/project.ts";
import { answer, open, press, shows, typeCode } from "../support/browser.js";
import { folderWith, run } from "../support/commands.js";
import { sample } from "../support/programs.js";
import { host } from "../support/site.js";

const USE =
  'import "minops/element"; import { check } from "minops/check"; import { load } from "minops";\n' +
  "const ops: number = (await load()).minOps(10, 40, 5); console.log(String(ops), typeof check);";

const hasRuntimes = (folder) => existsSync(join(folder, "node_modules/minops/web/dist/runtimes"));

function installed(specifier) {
  const folder = folderWith({
    "package.json": '{"type":"module"}',
    "use.ts": `${USE}
      document.createElement("min-ops").y = 40;
      // @ts-expect-error
      document.createElement("min-ops").y = {};
      document.createElement("min-ops").addEventListener("minops-check", ({ detail }) => detail.verdict.length);
      document.addEventListener("minops-step", ({ detail }) => detail.last - detail.step);
      addEventListener("minops-practice", ({ detail }) => detail.used === detail.ops);
      // @ts-expect-error
      addEventListener("minops-step", ({ detail }) => detail.verdict);`,
    "use.js": USE.replace(": number", ""),
  });
  run(folder, "npm", ["install", "--prefer-offline", "--no-audit", specifier]);
  assert.equal(run(folder, "node", ["use.js"]), "2 function");
  return folder;
}

/** Of a copy without scripts, since packing the checkout would rebuild the files under test. */
function pack() {
  const manifest = { ...JSON.parse(readFileSync(join(root, "package.json"))), scripts: {} };
  const source = folderWith({
    ...readFolder(dist, "web/dist/"),
    ...readFolder(bin, "web/bin/"),
    "package.json": JSON.stringify(manifest),
    ".gitignore": readFileSync(join(root, ".gitignore")),
  });
  assert.ok(existsSync(join(source, "web/dist/runtimes")));
  return join(source, run(source, "npm", ["pack", "--silent"]));
}

const tarball = pack();

async function failsAsGreedy(page) {
  await page.getByRole("button", { name: /^Check/ }).click();
  await page.locator(".other-approach [data-approach=one-path]").waitFor();
}

test("the tarball installs, has types, exits by itself in Node, and bundles", async () => {
  const folder = installed(tarball);
  assert.ok(statSync(tarball).size < 10e6 && !hasRuntimes(folder));
  run(folder, join(root, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "use.ts"]);
  await build({
    entryPoints: [join(folder, "use.js")],
    outdir: join(folder, "out"),
    bundle: true,
    splitting: true,
    format: "esm",
    logLevel: "silent",
  });
  const { url } = await host({
    ...readFolder(join(folder, "out")),
    ...readFolder(join(folder, "node_modules/minops/web/dist"), "packed/"),
    ...readFolder(dist, "site/"),
    "index.html": `<script type="module" src="use.js"></script><min-ops></min-ops><min-ops view="learn"></min-ops>`,
    "check.html": `<script type="module" src="use.js"></script><min-ops view="check"></min-ops>`,
  });
  const page = await open(url);
  await answer(page, 2);
  await page.locator(".stage").waitFor();
  for (const address of ["packed/?view=check", "check.html"]) {
    await page.goto(url + address);
    await typeCode(page, sample("greedy", "py"));
    await shows(page, "does not include Python");
  }
  await page.locator("min-ops").evaluate((widget) => widget.setAttribute("runtimes", "/site/runtimes/"));
  await failsAsGreedy(page);
  const links = await page.getByRole("link").evaluateAll((all) => all.map(({ href }) => href.split(/[?#]/)[0]));
  assert.deepEqual(links, [`${url}site/index.html`, `${url}site/guide.en.html`]);
});

test("React's JSX knows the element", () => {
  const folder = installed(tarball);
  for (const name of ["@types/react", "csstype"])
    cpSync(join(root, "node_modules", name), join(folder, "node_modules", name), { recursive: true });
  writeFolder(folder, {
    "use.tsx": `import type { MinOpsElement } from "minops/element"; import { useRef } from "react";
      const ref = useRef<MinOpsElement>(null);
      <min-ops ref={ref} key="a" className="b" x={10} compact autoplay={false} steps="4-12" code-language="python"
        runtimes="/r/" onminops-check={({ detail }) => detail.verdict.length}><pre>a</pre></min-ops>;
      // @ts-expect-error
      <min-ops y={{}} />;
      // @ts-expect-error
      <min-ops stepz="1" />;`,
  });
  const options = "--strict --noEmit --module nodenext --jsx react-jsx use.tsx";
  assert.equal(run(folder, join(root, "node_modules/.bin/tsc"), options.split(" ")), "");
});

test("in VitePress, the manual's recipe gives a Python exercise, also after leaving and coming back", async () => {
  const manual = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const exercise = /````md\n(.*?)````/s.exec(manual)[1];
  const folder = folderWith({
    ...readFolder(join(root, "web/test/vitepress")),
    ".vitepress/config.mts": /```ts\n(\/\/ \.vitepress.*?)```/s.exec(manual)[1],
    "index.md": `[Away](./away.md)\n\n${exercise}`,
    "away.md": `<script setup>import { ref } from "vue"; const given = ref({ y: 80, n: "70", compact: "1" })</script>
      \n[Back](./index.md)\n\n<button @click="given = { y: null, n: null, compact: null }">Clear</button>
      \n<min-ops :y="given.y" :n="given.n" :compact="given.compact"></min-ops>`,
  });
  run(folder, "npm", ["install", "--prefer-offline", "--no-audit", "--ignore-scripts", tarball]);
  const [, command] = /^npx (minops copy .*)/m.exec(manual);
  const printed = run(folder, "npx", ["--no", "--", ...command.split(" ")]);
  assert.ok(printed.includes('<script src="/minops/minops-element.js"') && printed.includes(exercise.trim()), printed);
  run(folder, "npx", ["--no", "--", "vitepress", "build"]);
  const page = await open((await host(readFolder(join(folder, ".vitepress/dist")))).url);
  await shows(page.locator(".cm-content"), "def solution(x, y, n):");
  await page.getByRole("button", { name: /^Check \(\d+ MB/ }).click();
  await page.locator(".report[data-verdict=wrong]").waitFor();
  await typeCode(page, sample("greedy", "java"));
  await shows(page, "does not include Java.");
  await typeCode(page, sample("greedy", "py"));
  await page.evaluate(() => (window.isSamePage = true));
  await page.getByRole("link", { name: "Away" }).click();
  await answer(page, 1);
  await press(page, "Clear");
  await answer(page, 2);
  await page.locator("[name=y]").waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await failsAsGreedy(page);
  assert.ok(await page.evaluate(() => window.isSamePage));
});

test("a git URL builds and installs, and its command gives a site that checks Python", async () => {
  const repository = folderWith();
  for (const file of run(root, "git", ["ls-files", "--cached", "--others", "--exclude-standard"]).split("\n")) {
    if (existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  for (const args of [
    ["init"],
    ["add", "."],
    ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy"],
  ])
    run(repository, "git", args);
  const folder = installed(`git+${pathToFileURL(repository)}`);
  assert.ok(!hasRuntimes(folder));
  run(folder, "npx", ["--no", "--", "minops", "copy", "out", "--languages", "python"]);
  const page = await open(`${(await host(readFolder(join(folder, "out")))).url}?view=check`);
  await typeCode(page, sample("greedy", "py"));
  await failsAsGreedy(page);
});

test("the release zip is the site", () => {
  run(root, "node", ["--import", "tsx", "web/tools/release.ts"]);
  assert.deepEqual(Object.keys(unzipSync(readFileSync(join(root, "minops-site.zip")))), filesIn(dist));
});
