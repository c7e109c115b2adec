import { BRACES, type Language } from "../language.ts";
import { Parsed } from "../syntax.ts";
import { idioms } from "./idioms.ts";
import { lexicon } from "./lexicon.ts";
import { library } from "./library.ts";
import { grammar } from "./lowering.ts";
import global from "./samples/global.js?text";
import greedy from "./samples/greedy.js?text";
import shift from "./samples/shift.js?text";
import stack from "./samples/stack.js?text";
import { stepCalls } from "./steps.ts";
import { toolchain } from "./toolchain.ts";

export const javascript: Language = {
  name: "JavaScript",
  sign: /^[ \t]*(?:export +)?(?:default +)?(?:function +solution *\(|(?:const|let|var) +solution\b)/m,
  spelling: {
    ...BRACES,
    terms: { queue: "queue[head++]", set: "Set", largest: "Number.MAX_VALUE", shift: "shift()" },
    indent: "  ",
    equals: "===",
    differs: "!==",
    declare: (name, value) => `const ${name} = ${value};`,
    set: (name) => ({
      declaration: `const ${name} = new Set();`,
      has: (value) => `${name}.has(${value})`,
      add: (value) => `${name}.add(${value});`,
    }),
    hasAny: (container) => [`${container}.length > 0`, `${container}.size > 0`],
    put: "set",
    rivals: "min max, true false, pop shift, push unshift, of in, const let, ?? ||",
  },
  lexicon,
  lower: (source) => new Parsed(grammar, source).lowered,
  library,
  idioms,
  stepCalls,
  samples: { greedy, stack, shift, global },
  toolchain,
};
