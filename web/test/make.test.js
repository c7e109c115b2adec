import assert from "node:assert/strict";
import { test } from "node:test";
import { root } from "../tools/project.ts";
import { run } from "./support/commands.js";

test("a target that needs a browser installs it once, before anything opens it", () => {
  for (const target of ["test", "test-long", "corpus", "test-browsers", "bench", "mutants"]) {
    const [first, ...rest] = run(root, "make", ["-n", target]).match(
      /install-browser|--test |bench\/main|mutants\.ts/g,
    );
    assert.equal(first, "install-browser", target);
    assert.ok(rest.length > 0 && !rest.includes(first), target);
  }
});
