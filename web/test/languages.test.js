// One real check in each language that needs a runtime. long/ has more of each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checker, ownChecker, rigged } from "./support/checker.js";
import { sample } from "./support/programs.js";
import { host } from "./support/site.js";

for (const [language, extension, line, returns, fix] of [
  ["python", "py", 5, 7, /stack\.popleft\(\)/],
  ["cpp", "cpp", 9, 10, /waiting\.pop_front\(\)/],
  ["java", "java", 9, 10, /stack\.poll\(\)/],
]) {
  test(`${language}: a wrong program gets its smallest input, its cause, and a fix that has passed`, async () => {
    const result = await (await checker())(sample("stack", extension), {});
    const wrong = { verdict: "wrong", language, complete: false, input: [1, 4, 3], expected: 1, got: 2 };
    assert.deepEqual(result, {
      ...wrong,
      approach: { code: "depth-first" },
      finding: { code: "lost-count", line: returns },
      cause: { code: "first-arrival", line },
      fix: result.fix,
    });
    assert.match(result.fix, fix);
  });
}

test("Python has no network, no storage and no page", async () => {
  const { url, requests } = await host({ "probe.js": "" });
  const check = await ownChecker("NOTICES.txt", rigged({ endsAtVerdict: true }));
  const { got } = await check(
    `
import js, socket
reached = []
def probe(name, act):
    try:
        if act() is not False: reached.append(name)
    except BaseException: pass
def xhr():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${url}xhr", False)
    request.send()
probe("xhr", xhr)
js.eval('Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, "${url}fetch").catch(() => {})')
probe("socket", lambda: socket.create_connection(("127.0.0.1", ${new URL(url).port}), 1).send(b"GET /socket") and False)
probe("indexedDB", lambda: js.indexedDB.open("a"))
probe("page", lambda: js.parent.document)
probe("origin", lambda: js.origin != "null")
probe("control", lambda: True)
def solution(x, y, n): return ",".join(reached)`,
    {},
  );
  assert.equal(got, "control");
  await check.page.evaluate((address) => fetch(address, { mode: "no-cors" }), `${url}control`);
  assert.deepEqual(requests, ["control"]);
  assert.equal(await check.page.locator("iframe").count(), 0);
});
