import { grouped } from "../../../language/language.ts";
import { edit } from "../../program/index.ts";
import type { HabitCause } from "./cause.ts";

export const listSearch: HabitCause = {
  en: {
    title: "It looks for visited values in a list",
    advice: ({ set }) => `Each lookup reads the list from its start. A \`${set}\` answers at once.`,
    counted: ({ line, times, longest }) =>
      `Line ${line} searched a list ${grouped(times)} times, as it grew to ${grouped(longest)} values.`,
  },
  ko: {
    title: "방문 여부를 리스트에서 찾고 있어요",
    advice: ({ set }) => `찾을 때마다 리스트를 처음부터 훑어요. \`${set}\`에 넣어 두면 바로 알 수 있어요.`,
    counted: ({ line, times, longest }) =>
      `${line}번째 줄에서 ${grouped(longest)}개까지 늘어난 리스트를 ${grouped(times)}번 뒤졌어요.`,
  },
  *edits(code, _failure, count) {
    const { library, idioms } = code.language;
    for (const list of library.lists.searched(code))
      if (list && code.lineOf(list) === count?.line) yield* edit("make a set", list, idioms.toSet?.(code, list) ?? []);
  },
};
