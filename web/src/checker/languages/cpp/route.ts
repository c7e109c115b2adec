import { fill } from "../../source/template.ts";
import type { Route } from "../language.ts";
import { callOf, withoutOwnTests } from "./entry.ts";
import program from "./minops_test.cpp?text";

/** What the program's headers declare, and a learner might name a global. */
const POSIX_NAMES = `access alarm dup index kill link nice open pause pipe raise read remove rename select signal sleep
  sync time wait write`.split(/\s+/);

export const route: Route = {
  file: "minops_test.cpp",
  command: (onWindows) =>
    `c++ -std=c++17 -O2 -DMINOPS_MAIN minops_test.cpp -o minops_test && .${onWindows ? "\\" : "/"}minops_test`,
  testProgram(solution, blanks) {
    const macros = Array.from(solution.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm), (match) => match[1]);
    const hidden = POSIX_NAMES.filter((name) => new RegExp(`\\b${name}\\b`).test(solution));
    return fill(program, {
      ...blanks,
      CALLS: blanks.CALLS.replace(/(-?\d+,){4}\d/g, "{$&}"),
      SOURCE: withoutOwnTests(solution),
      CALL: callOf(solution),
      UNDEFINE: macros.map((name) => `#undef ${name}`).join("\n"),
      HIDE: hidden.map((name) => `#define ${name} minops_${name}`).join("\n"),
      UNHIDE: hidden.map((name) => `#undef ${name}`).join("\n"),
    });
  },
  errors: {},
};
