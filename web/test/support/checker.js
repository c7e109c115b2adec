import { open, press, typeCode } from "./browser.js";

/** `check` of minops-check.js, in a page of its own. */
export async function checker(where = "NOTICES.txt") {
  const page = await open(where);
  const check = (...args) => page.evaluate(async (given) => (await import("./minops-check.js")).check(...given), args);
  return Object.assign(check, { page });
}

/** The Check view, once it has a verdict on this JavaScript. */
export async function checked(source) {
  const page = await open("?view=check");
  await typeCode(page, source);
  await press(page, "Check");
  await page.locator(".report").waitFor();
  return page;
}
