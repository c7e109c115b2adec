import { atOpening, before } from "../../program/splices.ts";
import type { Cause } from "./cause.ts";

export const state: Cause = {
  en: {
    title: "Values are left over from an earlier call",
    advice: () => "Create or clear every table and counter inside solution.",
  },
  ko: {
    title: "이전 호출에서 쓴 값이 남아 있어요",
    advice: () => "배열과 변수는 solution 안에서 만들거나 초기화하세요.",
  },
  place(code) {
    const { globals, onlyGlobalsKeepState } = code.language.idioms;
    const [only, another] = onlyGlobalsKeepState ? globals(code) : [];
    return another ? undefined : only?.declaration;
  },
  // Each call starts by giving one global its first value, or all of them.
  repairs(code) {
    const globals = code.language.idioms.globals(code);
    return [...globals.map((one) => [one]), globals].map((some) => {
      const lines = some.flatMap(({ reset }) => reset);
      const resets = lines.length > 0 ? atOpening(code, lines) : [];
      return resets.flatMap((reset) => [
        before(some[0].declaration, ""),
        ...some.flatMap(({ edits = [] }) => edits),
        reset,
      ]);
    });
  },
};
