import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, open, overflowsSideways, phone, shows, typeCode, violations } from "../support/browser.js";
import { sample } from "../support/programs.js";

const click = async (page, ...selectors) => {
  for (const selector of selectors) await page.locator(selector).first().click();
};

const SCREENS = {
  "x=1&y=1e6&n=1": (page) => click(page, ".paths .chip", ".map-node", ".share-toggle", ".share summary"),
  "x=2&y=999&n=4": (page) => click(page, ".working summary", ".working .chip"),
  "x=abc": (page) => page.getByRole("alert").waitFor(),
  "view=learn&strategy=greedy": (page) =>
    click(page, ".graph svg", ".last", ".compare > summary", ".comparison[aria-busy=false]", ".take-away summary"),
  "view=learn&x=1&y=1e6&n=1&step=99999": (page) => click(page, ".compare > summary", ".comparison[aria-busy=false]"),
  "view=learn&versus=dp&step=9&embed=1": (page) => click(page, ".graph svg", ".rest summary"),
  "view=practice": (page) => click(page, ".moves .triple", ".moves .triple", ".moves .triple", ".practice summary"),
  "view=check": async (page) => {
    await typeCode(page, sample("greedy"));
    await click(page, ".runner button", ".cause");
  },
  "view=check&code-language=java&hide=fix#code=class%20Solution%20%7B%7D": async (page) => {
    await click(page, ".share-toggle", ".share .chip >> nth=1", ".tick");
  },
  "view=check&n=1": async (page) => {
    await typeCode(page, sample("stack"));
    await click(page, ".runner button", ".fix summary");
  },
  "view=check&y=1": async (page) => {
    await typeCode(page, 'const solution = require("denque");');
    await click(page, ".runner button", "[name=got]");
  },
  "view=check&x=1": async (page) => {
    await typeCode(page, "fun solution(x: Int, y: Int, n: Int) = 1");
    await page.locator("[name=got]").first().fill("-1");
  },
  "n=2": (page) => click(page, "footer button", "dialog .tick >> nth=1"),
  "embed=1&view=learn&compact&steps=4-6&autoplay&hide=player": (page) => page.locator(".graph svg").waitFor(),
  "embed=1&view=check&compact#code=a": (page) => page.locator("minops-copy-box button").waitFor(),
  "embed=1&x=1&y=1e18&n=1": (page) => answer(page, 58),
};

for (const [query, prepare] of Object.entries(SCREENS)) {
  test(`${query} has no axe violation and fits a phone, in both languages and themes`, async () => {
    for (const look of ["lang=ko&theme=light", "lang=en&theme=dark"]) {
      const page = await open(`?${look}&${query}`, phone);
      await prepare(page);
      assert.deepEqual(await violations(page), [], look);
      assert.equal(await overflowsSideways(page), false, look);
    }
  });
}

const NAMES = `x y n view path map working strategy versus step steps autoplay costs lang theme compact hide code
  code-language draft runtimes`.split(/\s+/);
const SETTLED = "[data-ops], [role=alert], .stage, .moves, .runner";
/** The editor has an image of its own, with no source. */
const INJECTED = "img:not(.cm-widgetBuffer)";
const JUNK = [
  '"><img src=x onerror="window.hit=1">',
  "9".repeat(3000),
  "-1",
  "__proto__",
  "constructor",
  "\u0000%",
  "",
];

test("junk in any parameter gives a message or the default", async () => {
  const page = await open("");
  const settled = page.locator(SETTLED).first();
  for (const view of ["solve", "learn", "practice", "check"]) {
    for (const name of [...NAMES, "embed"]) {
      await page.goto(`${page.url().split("?")[0]}?${new URLSearchParams({ view, [name]: JUNK[0] + JUNK[1] })}`);
      await settled.waitFor();
      assert.equal(await page.locator(INJECTED).count(), 0, `${view} ${name}`);
    }
  }
});

test("junk in any attribute gives a message or the default", async () => {
  const page = await open("examples/basic.html");
  await answer(page, 2);
  const settled = page.locator(SETTLED).first();
  assert.deepEqual(await page.evaluate(() => customElements.get("min-ops").observedAttributes), NAMES);
  for (const view of ["solve", "learn", "practice", "check"]) {
    for (const name of NAMES) {
      for (const junk of JUNK) {
        await page.evaluate(
          (attributes) => {
            const widget = document.createElement("min-ops");
            for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
            document.body.replaceChildren(widget);
          },
          { view, [name]: junk },
        );
        await settled.waitFor();
        assert.equal(await page.locator(INJECTED).count(), 0, `${view} ${name}`);
      }
    }
  }
});

test("a browser that cannot run the app, or the engine, gets a message", async () => {
  const noSyntax = await open("", {
    before: (page) => page.route("**/minops-app.js*", (route) => route.fulfill({ body: "@@" })),
    tolerateErrors: true,
  });
  await shows(noSyntax, "this browser is too old");
  const noUnpacking = await open("", { before: (page) => page.addInitScript("delete window.DecompressionStream") });
  assert.match(await noUnpacking.getByRole("alert").textContent(), /Safari 16\.4/);
});
