// npx minops copy, as built. package.test.js runs it from an installed package.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bin, filesIn, readFolder } from "../../tools/project.ts";
import { folderWith } from "../support/commands.js";
import { files } from "../support/site.js";

function minops(cwd, line, env) {
  const args = [join(bin, "minops.js"), ...line.split(" ")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
  return { status, printed: stdout + stderr };
}

const WITHOUT_NPM = { PATH: "" };
const runtimesIn = (folder) => [
  ...new Set(filesIn(folder).flatMap((file) => /(\w+)-\w+-\d+\.js$/.exec(file)?.[1] ?? [])),
];

test("it writes just the runtimes that are named, and again removes only what it wrote", () => {
  const cwd = folderWith({ "static/minops/mine.txt": "mine", "static/minops/runtimes/mine.js": "mine" });
  const folder = join(cwd, "static/minops");
  const first = minops(cwd, "copy static/minops --languages Java,javascript");
  assert.equal(first.status, 0, first.printed);
  assert.match(
    first.printed,
    /fetching .*tracejvm@0\.4\.1.*Wrote \d+ MB.*AGPL.*src="\/minops\/minops-element\.js".*```java\n/s,
  );
  assert.deepEqual(runtimesIn(folder), ["java"]);
  assert.ok(readFileSync(join(folder, "minops-element.js")).equals(files["minops-element.js"]));

  const written = readFolder(folder);
  assert.equal(minops(cwd, "copy static/minops --languages java", WITHOUT_NPM).status, 0, "nothing is fetched again");
  assert.deepEqual(readFolder(folder), written);

  const piece = join(
    folder,
    Object.keys(written).find((file) => /java-\w+-1\.js/.test(file)),
  );
  writeFileSync(piece, readFileSync(piece).subarray(0, 5000));
  const damaged = readFolder(folder);
  assert.equal(minops(cwd, "copy static/minops --languages java", WITHOUT_NPM).status, 1, "a damaged one is");
  assert.deepEqual(readFolder(folder), damaged, "a failure changes nothing");

  assert.match(minops(cwd, "copy static/minops").printed, /Check there runs JavaScript\./);
  assert.deepEqual(
    filesIn(folder).filter((file) => !(file in files) || file.startsWith("runtimes/")),
    ["mine.txt", "minops-files.json", "runtimes/index.js", "runtimes/mine.js"],
  );
});

test("after an upgrade it removes an earlier release's files, and none outside its folder", () => {
  const record = {
    version: 1,
    files: ["old.js", "runtimes/python-0-0.js", "../outside.txt", "runtimes/../../outside.txt"],
  };
  const cwd = folderWith({
    "outside.txt": "",
    "site/old.js": "",
    "site/runtimes/python-0-0.js": "",
    "site/minops-files.json": JSON.stringify(record),
  });
  assert.equal(minops(cwd, "copy site").status, 0);
  assert.deepEqual(
    filesIn(cwd).filter((file) => /old|python|outside/.test(file)),
    ["outside.txt"],
  );
});

test("a bad command, language or folder is named, and changes nothing", () => {
  const own = { "public/index.html": "mine", "broken/minops-files.json": "{" };
  const cwd = folderWith(own);
  for (const [line, message] of Object.entries({
    copy: /Usage: npx minops copy/,
    "move out": /Usage/,
    "copy out --language python": /Unknown option '--language'/,
    "copy out --languages ruby": /"ruby" is not one of python, cpp, java/,
    "copy out --languages python, java": /"java" is one word too many/,
    "copy public/index.html": /is a file, not a folder/,
    "copy public/index.html/out": /is a file, not a folder/,
    "copy public --languages python": /index\.html is already there, and this command did not write it/,
    "copy broken": /minops-files\.json is damaged/,
  })) {
    const { status, printed } = minops(cwd, line);
    assert.deepEqual([status, /\n\s+at /.test(printed)], [1, false], line);
    assert.match(printed, message);
  }
  assert.deepEqual(Object.entries(readFolder(cwd)).map(String).sort(), Object.entries(own).map(String).sort());
});
