import { edit } from "../../program/index.ts";
import type { Cause } from "./cause.ts";

export const sameValue: Cause = {
  en: {
    title: "It misses x = y",
    advice: () =>
      "That takes 0 operations. Test the start value first, and do not treat a count of 0 as “not reached”.",
  },
  ko: {
    title: "x = y인 경우를 놓쳤어요",
    advice: () => "이때 답은 0이에요. 연산하기 전에 시작값부터 확인하고, 0을 ‘못 만듦’으로 취급하지 마세요.",
  },
  place: (code) => code.opening,
  edits(code) {
    const { when, statement, equals } = code.language.spelling;
    const [x, y] = code.solution?.parameters ?? [];
    const test = when(`${x.name} ${equals} ${y.name}`, statement("return 0"));
    return code.opening ? edit("test x = y", code.opening, code.atOpening(test)) : [];
  },
};
