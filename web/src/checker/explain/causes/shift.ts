import { grouped } from "../../../language/language.ts";
import type { HabitCause } from "./cause.ts";
import { queues } from "./shared.ts";

export const shift: HabitCause = {
  en: {
    title: "It takes from the front of a long array",
    advice: ({ queue }) => `That moves all the rest each time. Use \`${queue}\`.`,
    counted: ({ line, times, elements }) =>
      `Line ${line} ran ${grouped(times)} times, and moved ${grouped(elements)} elements.`,
  },
  ko: {
    title: "긴 배열의 맨 앞에서 꺼내고 있어요",
    advice: ({ queue }) => `꺼낼 때마다 나머지를 전부 한 칸씩 당겨서 느려요. 이렇게 바꿔 보세요: \`${queue}\``,
    counted: ({ line, times, elements }) =>
      `${line}번째 줄이 ${grouped(times)}번 실행되면서 원소를 ${grouped(elements)}번 옮겼어요.`,
  },
  edits: queues,
};
