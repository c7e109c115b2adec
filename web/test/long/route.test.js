import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { answer, downloaded, field, open, shows, typeCode } from "../support/browser.js";
import { folderWith, needs } from "../support/commands.js";
import { AMPLE, runOnJudge, TIME_OUT, viaJudge } from "../support/judge.js";
import { edited, sample, takeAway } from "../support/programs.js";
import { onDisk } from "../support/site.js";
import { go } from "../support/source.js";

/** Each `program` is a right solution as learners write them, with one line put first: a fault, or `sleeps`. */
const LANGUAGES = {
  python: {
    compiler: "python3",
    sleeps: "from time import sleep; sleep(999)",
    program: (line) =>
      edited(
        `SOURCE = CALLS = call = time = 0  # 한글 😀 """ \\ __CALLS__\n${takeAway("bfs", "solution.py")}
print(solution(1, 4, 1))\nif __name__ == "__main__":\n    input()\n`,
        "n):\n",
        `n):\n    global call; call += 1; print("hi")\n    ${line}\n`,
      ),
    faults: {
      wrong: "if y == 4: return 9",
      slow: "while y == 4: pass",
      crash: "if y == 4: return solution(x, y, n)",
      state: "if call > 1: return 9",
      killed: "if y == 4: import os; os.kill(os.getppid(), 9)",
    },
  },
  java: {
    compiler: "javac",
    sleeps: "java.util.concurrent.locks.LockSupport.parkNanos(999_000_000_000L);",
    program: (line) =>
      edited(
        `package 알고리즘.level2;\n// 한글 😀 " __CALLS__\n${takeAway("bfs", "Solution.java")}}`,
        "class Solution {",
        "class Thread {}\npublic class A { static int call; public static void main(String[] a) {} class Solution {",
        "n) {\n",
        `n) { call++; System.out.println("hi"); ${line}\n`,
      ),
    faults: {
      wrong: "if (y == 4) return 9;",
      slow: "while (y == 4) call++;",
      crash: "if (y == 4) return solution(x, y, n);",
      state: "if (call > 1) return 9;",
      killed: `if (y == 4) try { new ProcessBuilder("sh", "-c", "kill -9 $PPID").start().waitFor(); }
        catch (Exception e) {}`,
    },
  },
  cpp: {
    compiler: "clang++",
    sleeps: "usleep(999000000);",
    program: (line) =>
      edited(
        `#include <cstdio> // 한글 __CALLS__\n${takeAway("bfs", "solution.cpp")}
#define int long long\nsigned main() { return 0; }\n`,
        "int solution",
        `extern "C" int getppid() noexcept, kill(int, int) noexcept, usleep(unsigned);
volatile int call, visit, link, failures;\nnamespace std { struct mine {}; }\nint solution`,
        "n) {\n",
        `n) { call = call + 1; puts("hi"); ${line}\n`,
      ),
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
async function routeFor(source) {
  const page = await open(`${onDisk("minops-offline.html")}?view=check`);
  await typeCode(page, source);
  return {
    page,
    program: await page.locator(".route textarea[readonly]").inputValue(),
    paste: (text) => page.locator("[name=output]").fill(text),
  };
}

for (const [language, { compiler, sleeps, program, faults }] of Object.entries(LANGUAGES)) {
  test(
    `${language}: a right solution passes on the judge, and from the page's own command`,
    needs(compiler),
    async () => {
      const { page, program: testProgram, paste } = await routeFor(program(""));
      const output = runOnJudge(language, testProgram, AMPLE);
      await paste(output);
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
      assert.match(stdout, /Passed every test.*minops\/2\/\w+\/\d+\/end/s, stderr);
      assert.equal(status, 0);
    },
  );

  test(`${language}: a call that outlasts the run is undecided, with its input`, needs(compiler), () => {
    const { output, report } = viaJudge(language, program(sleeps), { seconds: 4 });
    assert.deepEqual([report?.verdict, report?.testCase], ["undecided", [1, 2, 1, 1]], output);
  });

  for (const [fault, line] of Object.entries(faults)) {
    test(`${language}: ${fault} is reported`, needs(compiler), () => {
      const { output, kind, report } = viaJudge(language, program(line));
      if (fault === "state") {
        assert.deepEqual([report.cause.id, report.complete], ["state", true], output);
      } else if (fault === "killed") {
        assert.doesNotMatch(output, /minops/);
        assert.deepEqual([kind, report.verdict, report.message], ["ended", "crash", "signal: killed"]);
      } else {
        assert.match(output, /: x = 1, y = 4, n = 1\n/);
        assert.deepEqual([report.verdict, report.testCase], [fault, [1, 4, 1, 2]]);
      }
    });
  }
}

test("output that is cut short, from other code or no output at all is recognised", needs("python3"), async () => {
  const { page, program, paste } = await routeFor(sample("stack", "py"));
  const output = runOnJudge("python", program, AMPLE);
  for (const [text, message] of [
    [output.slice(0, output.indexOf("/end") - 3), "cut short"],
    [output.slice(0, output.indexOf("(1,3,1)")), "cut short"],
    [output.slice(0, output.indexOf("(1,4,2)")), "during the call with x = 1, y = 4, n = 1"],
    ["정확성: 62.5", "no result in this text"],
    ["Solution.java:3: error: ';' expected", "could not compile"],
  ]) {
    await paste(text);
    await shows(page, message);
    assert.equal(await page.locator(".report").count(), 0);
  }
  await paste(TIME_OUT);
  await shows(page, "The judge ran out of time");
  await page.locator(".by-hand").waitFor();
  await paste(output.replace(/minops\/2.{30}/, "$&\r\n\u200b ").replaceAll(" ", "\u00a0"));
  await page.locator("[data-mistake=first-arrival]").waitFor();
  assert.equal(await page.locator(".facts dd").first().textContent(), "x = 1, y = 4, n = 3");
  await typeCode(page, sample("greedy", "py"));
  await shows(page, "The code has changed since this run");
  await paste("minops/2/0badc0de/0/end");
  await shows(page, "from other code");
});

test("a right C++ solution that takes 40 ms a call is blamed for nothing", needs("clang++"), () => {
  const waits = "for (auto end = chrono::steady_clock::now() + 40ms; chrono::steady_clock::now() < end;);";
  const source = `#include <chrono>\n${LANGUAGES.cpp.program(waits)}`;
  // The probes alone would fill this time, so the program has to cut them short.
  const seconds = Math.floor(go.probes().length * 0.04);
  assert.equal(viaJudge("cpp", source, { seconds }).report.verdict, "pass");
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
    await sorting.paste(runOnJudge("java", sorting.program, AMPLE));
    await sorting.page.locator("[data-mistake=sort]").waitFor();
    assert.deepEqual(await notes(sorting.page), ["It sorts inside its loop"]);
  },
);

test("a bare Java method needs no class", needs("javac"), async () => {
  const { page, program, paste } = await routeFor(
    "public int solution(int x, int y, int n) {\n  return (new int[y])[y];\n}",
  );
  await paste(runOnJudge("java", program, AMPLE));
  await page.locator("[data-mistake=out-of-range]").waitFor();
  assert.equal(await page.getByRole("button", { name: /^Line/ }).count(), 0, "the judge's traces have no lines");
});

test("the report stays through a mend and a reload, marked as old", needs("python3"), async () => {
  const { page, program, paste } = await routeFor(sample("greedy", "py"));
  const output = runOnJudge("python", program, AMPLE);
  await paste(output);
  const facts = await page.locator(".facts").innerText();
  const old = page.getByText("The code has changed since this run");
  const state = async () => [await page.locator(".facts").innerText(), await old.count()];
  await page.reload();
  assert.deepEqual(await state(), [facts, 0]);
  await page.locator(".cm-content").press("a");
  await old.waitFor();
  await page.reload();
  await paste(`${output}\n`);
  assert.deepEqual([await state(), await page.locator(".marked").count()], [[facts, 1], 0]);
  await typeCode(page, sample("greedy", "py"));
  await old.waitFor({ state: "detached" });
  await paste("");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["minops.draft.v1"]);
});

test("the page hears of a result from the judge, once", needs("python3"), async () => {
  const { page, program, paste } = await routeFor(takeAway("bfs", "solution.py"));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("minops-check", ({ detail }) => heard.push(detail));
  });
  const output = runOnJudge("python", program, AMPLE);
  for (const text of ["not yet", output, `${output}\n`]) await paste(text);
  assert.deepEqual(await page.evaluate(() => heard), [{ verdict: "pass", language: "python", complete: true }]);
});

test("before any compiler, an open bracket or a blemish is told, and can be cleaned", async () => {
  const source = takeAway("bfs", "solution.cpp");
  const { page } = await routeFor(source.replace(/}\n$/, ""));
  await shows(page, /The { on line \d+ is never closed/);
  await typeCode(page, source + "// more\n".repeat(40_000));
  await shows(page, "over 256 KB");
  await typeCode(page, source.replaceAll("<", "&lt;"));
  await page.getByRole("button", { name: /^Clean up \d/ }).click();
  await page.locator("[data-slip]").waitFor({ state: "detached" });
  assert.ok((await page.locator(".route textarea[readonly]").inputValue()).includes(source));
});

test("the row that they print can be pasted into the inputs", async () => {
  const page = await open("?x=7&y=7");
  await answer(page, 0);
  await field(page, "x").fill("x = 1, y = 4, n = 1");
  await answer(page, 2);
});
