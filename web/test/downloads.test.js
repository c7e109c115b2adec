import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { dist, filesIn } from "../tools/project.ts";
import { files } from "./support/site.js";

test("the downloads stay within their budgets", () => {
  const first = ["index.html", "minops-app.js", "minops-engine.part.js"].reduce(
    (sum, file) => sum + gzipSync(files[file]).length,
    0,
  );
  assert.ok(first <= 830_000, `${first} bytes before the first answer`);
  assert.ok(files["minops-offline.html"].length <= 3_500_000);
  for (const [file, content] of Object.entries(files)) assert.ok(content.length <= 20_000_000, file);
});

test("scripts are ASCII, parts carry no second Lit, and the licences ship", () => {
  for (const file of filesIn(dist).filter((name) => name.endsWith(".js"))) {
    assert.ok(
      files[file].every((byte) => byte < 128),
      file,
    );
    if (file.endsWith(".part.js")) assert.ok(!files[file].includes("litHtmlVersions"), file);
  }
  for (const name of [
    "The Go Authors",
    "safejs",
    "Apache License",
    "lit-html",
    "@codemirror/view",
    "sucrase",
    "acorn",
  ]) {
    assert.ok(files["NOTICES.txt"].includes(name) && files["minops-offline.html"].includes(name), name);
  }
  for (const [licence] of String(files["runtimes/NOTICES.txt"]).matchAll(/[\w.-]+\.txt/g))
    assert.ok(files[`runtimes/${licence}`], licence);
  assert.match(
    String(files["runtimes/NOTICES.txt"]),
    /Pyodide.*CPython.*libffi.*zlib.*patched.*Clang.*nanotar.*AGPL.*OpenJDK.*TeaVM.*tracecodeapp.*HPPC.*Rhino/s,
  );
});
