import { grouped } from "../../language/language.ts";
import type { HabitCause } from "./cause.ts";

export const sort: HabitCause = {
  en: {
    title: "It sorts inside its loop",
    advice: ({ queue }) =>
      `Every operation costs 1, so a plain queue is already in order. Drop the sort, and use \`${queue}\`.`,
    counted: ({ line, times, longest }) =>
      `Line ${line} sorted up to ${grouped(longest)} values, ${grouped(times)} times.`,
  },
  ko: {
    title: "반복문 안에서 정렬해요",
    advice: ({ queue }) =>
      `연산의 비용이 모두 1이라 보통 큐만으로 이미 순서가 맞아요. 정렬을 빼고 이렇게 꺼내세요: \`${queue}\``,
    counted: ({ line, times, longest }) =>
      `${line}번째 줄이 최대 ${grouped(longest)}개를 ${grouped(times)}번 정렬했어요.`,
  },
  counts: "lengths",
  subjects: (code) => code.language.idioms.sortedLists(code),
};
