// Short right solutions, for Learn and for Check.

import type { Language } from "#kit";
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

const KOREAN_COMMENTS = {
  'distance + 1, so that 0 means "not seen"': "거리 + 1을 저장하므로 0은 '아직 방문하지 않음'",
  'count + 1, so that 0 means "not reached"': "횟수 + 1을 저장하므로 0은 '만들 수 없음'",
  '0 is below every x, so it stands for "does not divide"': "0은 어떤 x보다도 작으므로 '나누어떨어지지 않음'을 뜻함",
};

export function inLanguage(source: string, language: Language): string {
  const comments = language === "ko" ? Object.entries(KOREAN_COMMENTS) : [];
  return comments.reduce((code, [english, korean]) => code.replace(english, korean), source);
}

export type ProgrammingLanguage = keyof typeof SOURCES;
export type Approach = keyof typeof SOURCES.Go;
