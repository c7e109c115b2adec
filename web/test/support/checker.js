import { open, press, typeCode } from "./browser.js";

/** `check` of minops-check.js, in a page of its own, with `trace` as a property. */
export async function checker(where = "NOTICES.txt") {
  const page = await open(where);
  const calling =
    (name) =>
    (...args) =>
      page.evaluate(async ([name, given]) => (await import("./minops-check.js"))[name](...given), [name, args]);
  return Object.assign(calling("check"), { page, trace: calling("trace") });
}

/** The Check view, once it has a verdict on this JavaScript. */
export async function checked(source) {
  const page = await open("?view=check");
  await typeCode(page, source);
  await press(page, "Check");
  await page.locator(".report").waitFor();
  return page;
}
