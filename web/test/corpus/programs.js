// Programs shaped as learners write them. They are model-written and model-labelled.
//
// Each starts with "=== name: causes[, fix]". The causes are all the codes that are true of it; "right" is a
// right program, and "none" a faulty one that no code fits. "fix" says that small edits mend it. A line that
// ends in //! or #! is one to edit, or the one that fails; the mark is removed before the program is checked.

import { readFileSync } from "node:fs";

const MARK = / (\/\/|#)!$/;

export const programs = ["javascript", "python", "cpp", "java"].flatMap((language) =>
  readFileSync(new URL(`${language}.txt`, import.meta.url), "utf8")
    .split(/^=== /m)
    .slice(1)
    .map((entry) => {
      const [heading, ...lines] = entry.trimEnd().split("\n");
      const [, name, causes, fix] = /^(.*): ([a-z -]+)(, fix)?$/.exec(heading);
      return {
        language,
        name,
        causes: causes.split(" "),
        mendable: fix !== undefined,
        lines: lines.flatMap((line, i) => (MARK.test(line) ? [i + 1] : [])),
        source: `${lines.map((line) => line.replace(MARK, "")).join("\n")}\n`,
      };
    }),
);
