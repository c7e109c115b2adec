import type { Node } from "../../program/index.ts";
import { BRACES, type Language } from "../language.ts";
import { Parsed } from "../syntax.ts";
import { idioms } from "./idioms.ts";
import { lexicon } from "./lexicon.ts";
import { library } from "./library.ts";
import { grammar } from "./lowering.ts";
import global from "./samples/global.java?text";
import greedy from "./samples/greedy.java?text";
import shift from "./samples/shift.java?text";
import stack from "./samples/stack.java?text";
import { stepCalls } from "./steps.ts";
import { toolchain } from "./toolchain.ts";

const SIGNS = [
  /\b(?:public|static|private) +(?:int|long|Integer) +solution *\(/,
  /^[ \t]*(?:import +java\.|package +[\w.]+;)/,
  /\bclass +\w+\s*\{(?![^}]{0,2000}\bpublic *:)[^}]{0,2000}\bint +solution *\(/,
];

const isLong = (value?: Node): boolean =>
  !!value?.all("name").some(({ variable }) => /^long\b/i.test(variable.statement?.type?.text ?? ""));

export const java: Language = {
  name: "Java",
  sign: new RegExp(SIGNS.map(({ source }) => source).join("|"), "m"),
  spelling: {
    ...BRACES,
    terms: { queue: "ArrayDeque", set: "boolean[]", largest: "Integer.MAX_VALUE", shift: "remove(0)" },
    set: (name, like) => ({
      declaration: `Set<${isLong(like) ? "Long" : "Integer"}> ${name} = new HashSet<>();`,
      has: (value) => `${name}.contains(${value})`,
      add: (value) => `${name}.add(${value});`,
      needs: ["import java.util.*;", "java.util.*"],
    }),
    put: "put",
    rivals:
      "min max, true false, poll peek, pollFirst pollLast, removeFirst removeLast, " +
      "addFirst addLast, offerFirst offerLast, push add",
    ticking: ["minopsSee(minopsTick(), ", ")"],
  },
  lexicon,
  lower: (source) => new Parsed(grammar, source).lowered,
  library,
  idioms,
  stepCalls,
  samples: { greedy, stack, shift, global },
  toolchain,
};
