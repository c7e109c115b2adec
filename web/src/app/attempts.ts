// Practice outlives a reload, but stays in its tab: a puzzle's link opens unsolved.

import type { Attempt, Practice } from "../state/practice.ts";
import { TAB_STORE } from "../ui/store.ts";

const KEY = "minops.practice.v1";

export function storedPractice(): Practice {
  const { judgeLater, attempts } = TAB_STORE.read(KEY);
  // Go judges the moves themselves.
  const whole = Object.entries<Attempt>(Object(attempts)).filter(([, attempt]) => {
    const { moves, earlier = [], older = [] }: Attempt = Object(attempt);
    return Array.isArray(older) && [moves, earlier, ...older].every(Array.isArray);
  });
  return { judgeLater: judgeLater === true, attempts: Object.fromEntries(whole) };
}

export function storePractice(practice: Practice): void {
  TAB_STORE.write(KEY, { ...practice });
}
