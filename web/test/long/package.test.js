import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import { dist, filesIn, readFolder, root } from "../../tools/project.ts";
import { answer, open } from "../support/browser.js";
import { folderWith, run } from "../support/commands.js";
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

test("the tarball installs, has types, exits by itself in Node, and bundles", async () => {
  // A copy without scripts, since packing the checkout would rebuild the files under test.
  const manifest = { ...JSON.parse(readFileSync(join(root, "package.json"))), scripts: {} };
  const source = folderWith({
    ...readFolder(dist, "web/dist/"),
    "package.json": JSON.stringify(manifest),
    ".gitignore": readFileSync(join(root, ".gitignore")),
  });
  const folder = installed(join(source, run(source, "npm", ["pack", "--silent"])));
  assert.ok(existsSync(join(source, "web/dist/runtimes")) && !hasRuntimes(folder));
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
    "index.html": '<script type="module" src="use.js"></script><min-ops></min-ops><min-ops view="learn"></min-ops>',
  });
  const page = await open(url);
  await answer(page, 2);
  await page.locator(".stage").waitFor();
});

test("a git URL builds and installs", () => {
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
  assert.ok(!hasRuntimes(installed(`git+${pathToFileURL(repository)}`)));
});

test("the release zip is the site", () => {
  run(root, "node", ["--import", "tsx", "web/tools/release.ts"]);
  assert.deepEqual(Object.keys(unzipSync(readFileSync(join(root, "minops-site.zip")))), filesIn(dist));
});
