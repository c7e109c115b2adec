import { grouped } from "../../../language/language.ts";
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
    title: "반복문 안에서 매번 정렬하고 있어요",
    advice: ({ queue }) => `큐에는 이미 횟수 순서대로 들어가요. 정렬을 빼고 이렇게 꺼내세요: \`${queue}\``,
    counted: ({ line, times, longest }) =>
      `${line}번째 줄에서 최대 ${grouped(longest)}개를 ${grouped(times)}번 정렬했어요.`,
  },
};
