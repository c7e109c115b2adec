import type { Language } from "../language.ts";
import { Parsed } from "../syntax.ts";
import { idioms } from "./idioms.ts";
import { lexicon } from "./lexicon.ts";
import { library } from "./library.ts";
import { grammar } from "./lowering.ts";
import global from "./samples/global.py?text";
import greedy from "./samples/greedy.py?text";
import shift from "./samples/shift.py?text";
import stack from "./samples/stack.py?text";
import { toolchain } from "./toolchain.ts";

export const python: Language = {
  name: "Python",
  sign: /^[ \t]*def[ \t]+\w+ *\(|^[ \t]*solution *= *lambda\b/m,
  spelling: {
    terms: { queue: "deque.popleft()", set: "set", largest: "sys.maxsize", shift: "pop(0)" },
    indent: "    ",
    equals: "==",
    differs: "!=",
    and: "and",
    or: "or",
    not: "not ",
    divide: "//",
    nothing: "pass",
    least: "min",
    declare: (name, value) => `${name} = ${value}`,
    set: (name) => ({
      declaration: `${name} = set()`,
      has: (value) => `${value} in ${name}`,
      add: (value) => `${name}.add(${value})`,
    }),
    rivals: "min max, True False, pop popleft, append appendleft extend",
    statement: (code) => code,
    outer: (name, isGlobal) => `${isGlobal ? "global" : "nonlocal"} ${name}`,
    truth: "True",
    hasAny: (container) => [container],
    whileHead: (condition) => `while ${condition}:`,
    when: (condition, statement) => `if ${condition}: ${statement}`,
    either: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
  },
  lexicon,
  lower: (source) => new Parsed(grammar, source).lowered,
  library,
  idioms,
  samples: { greedy, stack, shift, global },
  toolchain,
};
