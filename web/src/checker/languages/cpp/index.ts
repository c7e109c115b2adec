import { BRACES, type Language } from "../language.ts";
import { grammar } from "./grammar.ts";
import { idioms } from "./idioms.ts";
import { lexicon } from "./lexicon.ts";
import global from "./samples/global.cpp?text";
import greedy from "./samples/greedy.cpp?text";
import shift from "./samples/shift.cpp?text";
import stack from "./samples/stack.cpp?text";
import { toolchain } from "./toolchain.ts";

export const cpp: Language = {
  ...grammar,
  name: "C++",
  sign: /^[ \t]*(?:# *include *[<"]|using +namespace\b)/m,
  spelling: {
    ...BRACES,
    terms: { queue: "std::queue", set: "vector<bool>", largest: "INT_MAX", shift: "erase(begin())" },
    infinity: /\bINT_MAX\b|(?:std::)?numeric_limits<int>::max\(\)/,
    least: "std::min",
    set: (name) => ({
      declaration: `std::unordered_set<int> ${name};`,
      has: (value) => `${name}.count(${value})`,
      add: (value) => `${name}.insert(${value});`,
      needs: "#include <unordered_set>",
    }),
    rivals: [
      ["min", "max"],
      ["true", "false"],
      ["front", "back"],
      ["first", "second"],
      ["push_back", "push_front"],
      ["less", "greater"],
    ],
  },
  lexicon,
  idioms,
  samples: { greedy, stack, shift, global },
  toolchain,
};
