import { BRACES, type Language } from "../language.ts";
import { Parsed } from "../syntax.ts";
import { idioms } from "./idioms.ts";
import { lexicon } from "./lexicon.ts";
import { library } from "./library.ts";
import { grammar } from "./lowering.ts";
import global from "./samples/global.cpp?text";
import greedy from "./samples/greedy.cpp?text";
import shift from "./samples/shift.cpp?text";
import stack from "./samples/stack.cpp?text";
import { stepCalls } from "./steps.ts";
import { toolchain } from "./toolchain.ts";

export const cpp: Language = {
  name: "C++",
  sign: /^[ \t]*(?:# *include *[<"]|using +namespace\b)/m,
  spelling: {
    ...BRACES,
    terms: { queue: "std::queue", set: "vector<bool>", largest: "INT_MAX", shift: "erase(begin())" },
    least: "std::min",
    set: (name) => ({
      declaration: `std::unordered_set<int> ${name};`,
      has: (value) => `${name}.count(${value})`,
      add: (value) => `${name}.insert(${value});`,
      needs: ["#include <unordered_set>", "unordered_set", "bits/stdc++.h"],
    }),
    rivals: "min max, true false, front back, first second, push_back push_front, less greater",
  },
  lexicon,
  lower: (source) => new Parsed(grammar, source).lowered,
  library,
  idioms,
  stepCalls,
  samples: { greedy, stack, shift, global },
  toolchain,
};
