import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { answer, downloaded, field, open, shows, typeCode } from "../support/browser.js";
import { folderWith, needs } from "../support/commands.js";
import { runOnJudge } from "../support/judge.js";
import { edited, sample, takeAway } from "../support/programs.js";
import { onDisk } from "../support/site.js";

/** Each `program` is a right solution, dressed as learners write them, with one line put first. */
const LANGUAGES = {
  python: {
    compiler: "python3",
    extension: "py",
    program: (line) =>
      `WORDS = SMALL = call = time = 0  # 한글 😀 """ \\ __SMALL__\n${edited(takeAway("bfs", "solution.py"), "n):\n", `n):\n    global call; call += 1; print("hi")\n    ${line}\n`)}\nprint(solution(1, 4, 1))\nif __name__ == "__main__":\n    input()\n`,
    faults: {
      wrong: "if y == 4: return 9",
      slow: "while y == 4: pass",
      crash: "if y == 4: return solution(x, y, n)",
      state: "if call > 1: return 9",
      killed: "if y == 4: import os; os.kill(os.getpid(), 9)",
    },
  },
  java: {
    compiler: "javac",
    extension: "java",
    program: (line) =>
      `package 알고리즘.level2;\n// 한글 😀 " __SMALL__\n${edited(takeAway("bfs", "Solution.java"), "class Solution {", "class Thread {}\npublic class A { static int call; public static void main(String[] a) {} class Solution {", "n) {\n", `n) { call++; System.out.println("hi"); ${line}\n`)}}`,
    faults: {
      wrong: "if (y == 4) return 9;",
      slow: "while (y == 4) call++;",
      crash: "if (y == 4) return solution(x, y, n);",
      state: "if (call > 1) return 9;",
      killed: "if (y == 4) Runtime.getRuntime().halt(9);",
    },
  },
  cpp: {
    compiler: "g++",
    extension: "cpp",
    program: (line) =>
      `#include <cstdio> // 한글 __SMALL__\n${edited(takeAway("bfs", "solution.cpp"), "int solution", 'extern "C" int getppid() noexcept, kill(int, int) noexcept;\nvolatile int call, visit, link, tally;\nnamespace std { struct mine {}; }\nint solution', "n) {\n", `n) { call = call + 1; puts("hi"); ${line}\n`)}\n#define int long long\nsigned main() { return 0; }\n`,
    faults: {
      wrong: "if (y == 4) return 9;",
      slow: "while (y == 4) call = 1;",
      crash: "if (y == 4) { vector<int> few(2); for (int i = 0; i < 999; i++) few[i] = call; }",
      state: "if (call > 1) return 9;",
      killed: "if (y == 4) kill(getppid(), 9);",
    },
  },
};

/** The offline file has no runtimes, so it leads with the judge's route in every language. */
async function routeFor(source, lang = "en") {
  const page = await open(`${onDisk("minops-offline.html")}?view=check&lang=${lang}`);
  await typeCode(page, source);
  return {
    page,
    program: await page.locator(".route textarea[readonly]").inputValue(),
    paste: (text) => page.locator("[name=output]").fill(text),
  };
}

const facts = (page) => page.locator(".facts dd").allTextContents();

for (const [language, { compiler, extension, program, faults }] of Object.entries(LANGUAGES)) {
  const viaJudge = async (source, lang) => {
    const route = await routeFor(source, lang);
    const output = runOnJudge(language, route.program);
    await route.paste(output);
    return { ...route, output };
  };

  test(
    `${language}: a right solution passes on the judge, and from the page's own command`,
    needs(compiler),
    async () => {
      const { page, output } = await viaJudge(program(""));
      assert.equal(await page.locator(".report").getAttribute("data-verdict"), "pass", output);
      assert.doesNotMatch(output, /\bhi\b/);
      await shows(page, "Put your own code back");
      await page.getByText("Or run it on your own machine").click();
      const { name, content } = await downloaded(page, () =>
        page.getByRole("button", { name: /^Download [mM]inops/ }).click(),
      );
      const command = (await page.locator(".command").textContent()).replace(/^python /, "python3 ");
      const { stdout, stderr, status } = spawnSync(command, {
        cwd: folderWith({ [name]: content }),
        shell: true,
        encoding: "utf8",
      });
      assert.match(stdout, /Nothing found.*\/pass\//s, stderr);
      assert.equal(status, 0);
    },
  );

  for (const [fault, line] of Object.entries(faults)) {
    test(`${language}: ${fault} is reported, with its input`, needs(compiler), async () => {
      const { page, output } = await viaJudge(program(line));
      if (fault === "state") {
        assert.equal(await page.locator("[data-mistake]").getAttribute("data-mistake"), "state", output);
      } else if (fault === "killed") {
        assert.match(output, /\(1,4,1\)\s+테스트 2/);
        await shows(page, "during the call with x = 1, y = 4, n = 1");
      } else {
        assert.match(output, /: x = 1, y = 4, n = 1\n/);
        assert.deepEqual(
          [await page.locator(".report").getAttribute("data-verdict"), (await facts(page))[0]],
          [fault, "x = 1, y = 4, n = 1"],
        );
      }
    });
  }

  test(
    `${language}: one short line in Korean output names the cause, as the page's own tally would`,
    needs(compiler),
    async () => {
      const { page, output, paste } = await viaJudge(sample("greedy", extension), "ko");
      assert.match(output, /틀렸어요: x = 1, y = 4, n = 3\n정답 1, 내 결과 2\n.*원래 코드로/s);
      const [line] = /^minops\/.*/m.exec(output);
      assert.ok(line.length < 80, line);
      await paste(line);
      assert.equal(await page.locator("[data-mistake]").getAttribute("data-mistake"), "greedy");
    },
  );
}

test("output that is cut short, from other code or no output at all is recognised", needs("python3"), async () => {
  const { page, program, paste } = await routeFor(sample("stack", "py"));
  const output = runOnJudge("python", program);
  for (const [text, message] of [
    [output.slice(0, output.indexOf("/end") - 3), "cut short"],
    [output.slice(0, output.indexOf("(1,3,1)")), "cut short"],
    ["정확성: 62.5", "no result in this text"],
    ["Solution.java:3: error: ';' expected", "could not compile"],
  ]) {
    await paste(text);
    await shows(page, message);
    assert.equal(await page.locator(".report").count(), 0);
  }
  await paste(output.replace(/minops\/1.{30}/, "$&\r\n\u200b ").replaceAll(" ", "\u00a0"));
  await page.locator("[data-mistake=first-arrival]").waitFor();
  await typeCode(page, sample("greedy", "py"));
  await shows(page, "from other code");
});

test("a right C++ solution that takes 40 ms a call is blamed for nothing", needs("g++"), async () => {
  const source = `#include <chrono>\n${LANGUAGES.cpp.program("for (auto end = chrono::steady_clock::now() + 40ms; chrono::steady_clock::now() < end;);")}`;
  const { page, program, paste } = await routeFor(source);
  await paste(runOnJudge("cpp", program));
  assert.equal(await page.locator(".report").getAttribute("data-verdict"), "pass");
});

test(
  "Java's slow habits are suspicions at once, and a cause once a time-out bears them out",
  needs("javac"),
  async () => {
    const notes = (page) => page.locator(".marked").evaluateAll((lines) => lines.map((line) => line.dataset.note));
    const { page } = await routeFor(sample("shift", "java"));
    assert.deepEqual(await notes(page), ["Possibly slow: it takes from the front of a long array."]);
    await typeCode(page, edited(sample("shift", "java"), "ArrayList", "LinkedList"));
    assert.deepEqual(await notes(page), []);
    const sorting = await routeFor(
      edited(sample("stack", "java"), "int[] now", "stack.sort((a, b) -> b[1] - a[1]); int[] now"),
    );
    assert.deepEqual(await notes(sorting.page), ["Possibly slow: it sorts inside its loop."]);
    await sorting.paste(runOnJudge("java", sorting.program));
    await sorting.page.locator("[data-mistake=sort]").waitFor();
    assert.deepEqual(await notes(sorting.page), ["It sorts inside its loop"]);
  },
);

test("a bare Java method needs no class", needs("javac"), async () => {
  const { page, program, paste } = await routeFor(
    "public int solution(int x, int y, int n) {\n  return (new int[y])[y];\n}",
  );
  await paste(runOnJudge("java", program));
  await page.locator("[data-mistake=out-of-range]").getByRole("button", { name: "Line 2" }).waitFor();
});

test("the row that they print can be pasted into the inputs", async () => {
  const page = await open("?x=7&y=7");
  await answer(page, 0);
  await field(page, "x").fill("x = 1, y = 4, n = 1");
  await answer(page, 2);
});
