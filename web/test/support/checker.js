import { open } from "./browser.js";

/** `check` of minops-check.js, in a page of its own. */
export async function checker(where = "NOTICES.txt") {
  const page = await open(where);
  const check = (...args) => page.evaluate(async (given) => (await import("./minops-check.js")).check(...given), args);
  return Object.assign(check, { page });
}
