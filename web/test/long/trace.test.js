// `trace` in the real runtimes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { folderWith, needs, run } from "../support/commands.js";
import { examples } from "../support/examples.js";
import { answersIn, printedBy } from "../support/own-tools.js";
import { programs, unmarked } from "../support/planted.js";
import { takeAway } from "../support/programs.js";

const lines = ({ steps }) => steps.map(({ line }) => line);

for (const language of ["javascript", "python", "cpp"]) {
  test(`${language}: a traced run ends as the plain one does, over the corpus`, async () => {
    const page = await open("?view=check");
  });
}
