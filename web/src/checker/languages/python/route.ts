import { fill } from "../../source/template.ts";
import type { Route } from "../language.ts";
import loading from "./harness/loading.py?text";
import program from "./harness/minops_test.py?text";

/** The judge takes one file, so the module that the program imports stands in place of its import. */
const oneFile = (): string =>
  program.replace(/^from \.loading import .*/m, () => loading.replace(/^from __future__ .*/m, ""));

export const route: Route = {
  file: "minops_test.py",
  command: () => "python minops_test.py",
  testProgram(solution, blanks) {
    const lines = solution.split(/(?<=\n)/).map((line) => JSON.stringify(line));
    return fill(oneFile(), { ...blanks, SOURCE: lines.join("\n    ").slice(1, -1) });
  },
  errors: {
    IndexError: "out-of-range",
    RecursionError: "recursion",
    MemoryError: "memory",
    ModuleNotFoundError: "module",
  },
};
