import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { offlineFile, open } from "../support/browser.js";
import { saved } from "../support/commands.js";
import { bfs, sample } from "../support/programs.js";
import { files, host, onDisk, under } from "../support/site.js";
import { drivers } from "./drivers.js";

/** Runs in the page: waits for an element of the widget, optionally by its text. */
async function find(selector, text = "") {
  const root = () => document.querySelector("min-ops")?.shadowRoot;
  for (let tries = 0; tries < 3600; tries++) {
    const found = [...(root()?.querySelectorAll(selector) ?? [])].find((node) => node.textContent.includes(text));
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`No ${selector} "${text}" in: ${root()?.textContent.replace(/\s+/g, " ").slice(0, 600)}`);
}

const site = await host(under("app/", files));
const app = `${site.url}app/`;
const blog = await host({
  "index.html": `<script src="${app}minops-element.js"></script><min-ops x="1" y="1e18" n="1"></min-ops>`,
});
const withPython = saved((await offlineFile(await open(app), "Python")).content);

for (const [name, start] of Object.entries(drivers)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await start();
      console.log(`${name} ${browser.version}`);
    });
    after(() => browser?.close());

    async function at(address, flow, argument) {
      await browser.open(address);
      return browser.run(`(${flow})(${find}, ${JSON.stringify(argument)})`);
    }

    test("the guide draws, and its editor follows the choice of language", async () => {
      const line = await at(`${app}guide.en.html`, async (find) => {
        await find("[data-ops='3']");
        for (const picture of document.querySelectorAll("min-ops:not([view=check])")) picture.remove();
        document.querySelector("min-ops").scrollIntoView();
        (await find("button", "A skeleton with hints")).click();
        document.querySelector("[value=Python]").click();
        const { textContent } = await find(".cm-line", "import");
        localStorage.clear();
        return textContent;
      });
      assert.equal(line, "from collections import deque");
    });

    for (const [where, address] of Object.entries({
      hosted: app,
      "from disk": onDisk("index.html"),
      "offline file": onDisk("minops-offline.html"),
    })) {
      test(`${where}: solve, map and picture`, async () => {
        const seen = await at(`${address}?lang=en&theme=light&x=1&n=1`, async (find) => {
          const y = await find("[name=y]");
          y.value = "100만";
          y.dispatchEvent(new Event("input"));
          await find("[data-ops='19']");
          const { fill } = getComputedStyle(await find("[part=path] text", "×2"));
          (await find("button", "Map of all")).click();
          (await find(".map-node", "27")).dispatchEvent(new Event("click"));
          await find(".map-node[aria-pressed=true]", "27");
          (await find("button", "Share")).click();
          (await find("button", "velog")).click();
          await (await find("img.preview")).decode();
          return [fill, new URLSearchParams(location.search).get("y")];
        });
        assert.deepEqual(seen, ["rgb(33, 84, 209)", "100만"]);
      });

      test(`${where}: learn`, async () => {
        const sentence = await at(`${address}?lang=en&view=learn&x=1&y=1e6&n=1`, async (find) => {
          await find(".graph svg");
          (await find("button.last")).click();
          (await find(".compare > summary")).click();
          await find(".comparison[aria-busy=false]");
          return (await find(".sentence", "Return")).textContent;
        });
        assert.equal(sentence, "1,000,000 is y. Return 19.");
      });

      test(`${where}: check`, async () => {
        const approach = await at(`${address}?lang=en&view=check`, async (find) => {
          (await find("button", "Greedy")).click();
          (await find(".runner button")).click();
          return (await find(".other-approach [data-approach]")).dataset.approach;
        });
        assert.equal(approach, "one-path");
      });
    }

    for (const [where, address, languages = ["python", "cpp", "java"]] of [
      ["hosted", app],
      ["from disk", onDisk("index.html")],
      ["offline file", withPython, ["python"]],
    ]) {
      for (const language of languages) {
        test(`${where}: ${language} runs, and its approach is named`, async () => {
          const found = await at(
            `${address}?lang=en&view=check`,
            async (find, language) => {
              (await find("button", "Greedy")).click();
              const select = await find("select.language");
              select.value = language;
              select.dispatchEvent(new Event("change"));
              await find(
                ".cm-content",
                { python: "def solution", cpp: "int solution", java: "class Solution" }[language],
              );
              (await find(".runner button")).click();
              const found = [
                (await find(".other-approach [data-approach]")).dataset.approach,
                (await find(".facts dd")).textContent,
              ];
              localStorage.clear();
              return found;
            },
            language,
          );
          assert.deepEqual(found, ["one-path", "x = 1, y = 4, n = 3"]);
        });
      }
    }

    test("Java gets its finding and fix, and its exceptions and deep recursion are told apart", async () => {
      const failing = (body) => `class Solution { int down(int left) { return left == 0 ? 0 : 1 + down(left - 1); }
        public int solution(int x, int y, int n) { ${body} } }`;
      const bodies = [
        "return down(4900);",
        "return down(499999);",
        "new java.util.ArrayDeque<>().add(null); return 0;",
        "return java.util.Optional.of(x).map(v -> solution(v, y, n)).get();",
      ];
      const [{ finding, cause, fix }, ...ends] = await at(
        app,
        async (_find, [wrong, ...others]) => {
          const { check, trace } = await import(new URL("minops-check.js", location.href).href);
          const results = [await check(wrong, {})];
          for (const source of others)
            results.push(await trace(source, [1, 2, 1]).then(({ got, message }) => got ?? message));
          return results;
        },
        [sample("stack", "java"), ...bodies.map(failing)],
      );
      assert.deepEqual(
        [finding, cause],
        [
          { code: "lost-count", line: 10 },
          { code: "first-arrival", line: 9 },
        ],
      );
      assert.match(fix, /stack\.poll\(\)/);
      assert.deepEqual(ends.slice(0, 3), [4900, "java.lang.StackOverflowError", "java.lang.NullPointerException"]);
      assert.match(ends[3], /deeper than the runtime in this page/);
    });

    test("a GIF of a run", async () => {
      const start = await at(`${app}?view=learn&x=2&y=6&n=2`, async (find) => {
        await find(".graph svg");
        return (await document.querySelector("min-ops").picture("gif")).slice(0, 6).text();
      });
      assert.equal(start, "GIF89a");
    });

    test("a link of the greatest length opens an exercise, whose check the page hears", async () => {
      const start = "function solution(x, y, n) { return 7; } // ";
      const code = start + "가".repeat((16 * 1024 - start.length) / 3);
      const address = `${app}?embed=1&lang=en&view=check#code=${encodeURIComponent(code)}`;
      const seen = await at(address, async (find) => {
        const ended = new Promise((resolve) => addEventListener("minops-check", resolve));
        (await find(".runner button")).click();
        return [document.querySelector("min-ops").code, (await ended).detail.got];
      });
      assert.deepEqual(seen, [code, 7]);
    });

    test("embedded from another origin", async () => {
      assert.equal(await at(blog.url, async (find) => (await find("[data-ops]")).dataset.ops), "58");
    });

    test("verdicts agree, and checked code reaches no server", async () => {
      const probe = await host({});
      const programs = [
        bfs,
        sample("shift"),
        "function solution() { for (;;); }",
        "function solution() {\n  null.a;\n}",
        `fetch("${probe.url}a").catch(() => {}); try { importScripts("${probe.url}b") } catch {}\n${sample("stack")}`,
      ];
      const verdicts = await at(
        app,
        async (_find, sources) => {
          const { check } = await import(new URL("minops-check.js", location.href).href);
          const results = [];
          for (const source of sources) results.push(await check(source));
          return results.map(({ verdict, input, line }) => [verdict, input, line].filter(Boolean).join(" "));
        },
        programs,
      );
      assert.deepEqual(verdicts, ["pass", "slow 1,1000000,1", "slow 1,2,1", "crash 1,2,1 2", "wrong 1,4,3"]);
      assert.deepEqual(probe.requests, []);
    });
  });
}
