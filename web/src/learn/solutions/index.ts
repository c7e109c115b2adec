// Short right solutions, for Learn and for Check.

import bfsJava from "./bfs/Solution.java?text";
import bfsCpp from "./bfs/solution.cpp?text";
import bfsGo from "./bfs/solution.go?text";
import bfsJs from "./bfs/solution.js?text";
import bfsPython from "./bfs/solution.py?text";
import dpJava from "./dp/Solution.java?text";
import dpCpp from "./dp/solution.cpp?text";
import dpGo from "./dp/solution.go?text";
import dpJs from "./dp/solution.js?text";
import dpPython from "./dp/solution.py?text";
import reverseJava from "./reverse/Solution.java?text";
import reverseCpp from "./reverse/solution.cpp?text";
import reverseGo from "./reverse/solution.go?text";
import reverseJs from "./reverse/solution.js?text";
import reversePython from "./reverse/solution.py?text";

/** By the name of the language. */
export const SOURCES = {
  JavaScript: { bfs: bfsJs, reverse: reverseJs, dp: dpJs },
  Python: { bfs: bfsPython, reverse: reversePython, dp: dpPython },
  Java: { bfs: bfsJava, reverse: reverseJava, dp: dpJava },
  "C++": { bfs: bfsCpp, reverse: reverseCpp, dp: dpCpp },
  Go: { bfs: bfsGo, reverse: reverseGo, dp: dpGo },
};

export type ProgrammingLanguage = keyof typeof SOURCES;
export type Approach = keyof typeof SOURCES.Go;

export const solutionsIn = ({ name }: { name: string }): Record<Approach, string> =>
  SOURCES[name as ProgrammingLanguage];
