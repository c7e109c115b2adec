// Practice outlives a reload, but stays in its tab: a puzzle's link opens unsolved.

import type { Attempt, Practice } from "../state/practice.ts";

/** Holds a Practice as JSON. Another format gets another key, and must read this one. */
const KEY = "minops.practice.v1";

export function storedPractice(): Practice | undefined {
  try {
    const { judgeLater, attempts } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    // Go judges the moves themselves.
    const whole = Object.entries<Attempt>(attempts).filter(([, attempt]) =>
      [attempt?.moves, attempt?.earlier ?? []].every(Array.isArray),
    );
    return { judgeLater: judgeLater === true, attempts: Object.fromEntries(whole) };
  } catch {
    return undefined;
  }
}

export function storePractice(practice: Practice): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(practice));
  } catch {
    // Storage is unavailable or full: the attempt lasts as long as the page.
  }
}
