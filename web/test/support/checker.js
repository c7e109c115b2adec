import { open, press, typeCode } from "./browser.js";
import { rig } from "./rigging.js";

export const rigged = (rigging) => ({ before: (page) => page.addInitScript(rig, rigging) });
export const hurried = rigged({ isHurried: true });

function callersIn(page, rigging) {
  const calling =
    (name) =>
    (...args) =>
      page.evaluate(
        async ([name, given, rigging]) => {
          if (rigging) window.rigging = rigging;
          return (await import("./minops-check.js"))[name](...given);
        },
        [name, args, rigging],
      );
  return Object.assign(calling("check"), { page, trace: calling("trace") });
}

let shared;

/**
 * `check` of minops-check.js, with `trace` as a property. A file's tests share its page, so that a runtime is fetched
 * and a compiler is warmed once. rigging.js has the options.
 */
export async function checker(rigging = {}) {
  shared ??= await open("NOTICES.txt", { ...rigged({}), outlastsTest: true });
  const check = callersIn(shared, rigging);
  const { trace } = callersIn(shared, {});
  const warmly = async (source, options) => {
    // A trace leaves Python running, and while it does, the browser need not compile its WebAssembly again.
    if (options && /^def /m.test(source)) await trace("def solution(x, y, n): pass", [1, 2, 1]);
    return check(source, options);
  };
  return Object.assign(warmly, check);
}

/** The same in a page of its own, for a test that changes the page or looks at what is left in it. */
export const ownChecker = async (where = "NOTICES.txt", options = {}) => callersIn(await open(where, options));

/** The Check view, once it has a verdict on this JavaScript. */
export async function checked(source, options) {
  const page = await open("?view=check", options);
  await typeCode(page, source);
  await press(page, "Check");
  await page.locator(".report").waitFor();
  return page;
}

export const code = (page) => page.locator(".cm-content").innerText();

/** The editor's marked lines, each with its note. */
export const marks = (page) =>
  page.locator(".marked").evaluateAll((lines) => lines.map((line) => [line.textContent.trim(), line.dataset.note]));
