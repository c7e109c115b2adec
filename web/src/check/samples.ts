import globalCpp from "./samples/global.cpp?text";
import globalJava from "./samples/global.java?text";
import globalJs from "./samples/global.js?text";
import globalPython from "./samples/global.py?text";
import greedyCpp from "./samples/greedy.cpp?text";
import greedyJava from "./samples/greedy.java?text";
import greedyJs from "./samples/greedy.js?text";
import greedyPython from "./samples/greedy.py?text";
import shiftCpp from "./samples/shift.cpp?text";
import shiftJava from "./samples/shift.java?text";
import shiftJs from "./samples/shift.js?text";
import shiftPython from "./samples/shift.py?text";
import stackCpp from "./samples/stack.cpp?text";
import stackJava from "./samples/stack.java?text";
import stackJs from "./samples/stack.js?text";
import stackPython from "./samples/stack.py?text";
import type { KnownLanguage } from "./source/language.ts";

/** Faulty solutions, each in every language. */
export const SAMPLES = {
  greedy: { javascript: greedyJs, python: greedyPython, cpp: greedyCpp, java: greedyJava },
  stack: { javascript: stackJs, python: stackPython, cpp: stackCpp, java: stackJava },
  shift: { javascript: shiftJs, python: shiftPython, cpp: shiftCpp, java: shiftJava },
  global: { javascript: globalJs, python: globalPython, cpp: globalCpp, java: globalJava },
} satisfies Record<string, Record<KnownLanguage, string>>;

export type Sample = keyof typeof SAMPLES;

export const SHIFT_NAMES: Record<KnownLanguage, string> = {
  javascript: "shift()",
  python: "pop(0)",
  cpp: "erase(begin())",
  java: "remove(0)",
};
