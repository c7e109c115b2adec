import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "../tools/faults.ts";
import { root } from "../tools/project.ts";
import { run } from "./support/commands.js";

test("a target that needs a browser installs it once, before anything opens it", () => {
  for (const target of ["test", "test-long", "test-rest", "corpus", "test-browsers", "bench", "mutants"]) {
    const [first, ...rest] = run(root, "make", ["-n", target]).match(
      /install-browser|run\.js|bench\/main|mutants\.ts/g,
    );
    assert.equal(first, "install-browser", target);
    assert.ok(rest.length > 0 && !rest.includes(first), target);
  }
});

test("each fault of make mutants still has its place", () => {
  const lost = Object.entries(FAULTS).flatMap(([file, faults]) => {
    const source = readFileSync(join(root, file), "utf8");
    return faults.flatMap(([right]) => (source.includes(right) ? [] : `${file}: ${right}`));
  });
  assert.deepEqual(lost, []);
});
