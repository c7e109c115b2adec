import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { answer, downloaded, field, open, typeCode } from "./support/browser.js";
import { folderWith, needs } from "./support/commands.js";
import { takeAway } from "./support/programs.js";

/** Each `program` is a right solution, dressed as learners write them, with one line put first. */
const LANGUAGES = {
  python3: {
    program: (line) =>
      `CASES = LIMIT = call = sys = 0  # 한글 😀 """ \\ __CASES__\n${takeAway("reverse", "solution.py").replace("n):\n", `n):\n    global call; call += 1\n    ${line}\n`)}\nprint("hi")\nif __name__ == "__main__":\n    input()\n`,
    faults: {
      wrong: "if y == 4: return 9",
      slow: "while y == 4: pass",
      crash: "if y == 4: return solution(x, y, n)",
      state: "if call > 1: return 9",
      invalid: "(",
    },
  },
  java: {
    program: (line) =>
      `package 알고리즘.level2;\n// 한글 😀 " __CASES__\n${takeAway("bfs", "Solution.java").replace("class Solution {", "class Thread {}\npublic class 숫자변환 { static int call; public static void main(String[] a) {}").replace("n) {\n", `n) { call++; System.out.println("hi"); ${line}\n`)}`,
    faults: {
      wrong: "if (y == 4) return 9;",
      slow: "while (y == 4) call++;",
      crash: "if (y == 4) return solution(x, y, n);",
      state: "if (call > 1) return 9;",
      invalid: "(",
    },
  },
  "g++": {
    program: (line) =>
      `#include <cstdio> // 한글 __CASES__\n${takeAway("bfs", "solution.cpp").replace("int solution", "volatile int call, y1, time, index, count, cases, minops, thread;\nint solution").replace("n) {\n", `n) { ::call = call + 1; time = count; puts("hi"); ${line}\n`)}\n#define int long long\nsigned main() {}\n`,
    faults: {
      wrong: "if (y == 4) return 9;",
      slow: "while (y == 4) call = 1;",
      crash: "if (y == 4) { volatile int r = solution(x, y, n); return r + call; }",
      state: "if (call > 1) return 9;",
    },
  },
};

/** Downloads the program from the page, and runs it with the page's own command. */
async function runProgram(source) {
  const page = await open("?view=check");
  await typeCode(page, source);
  const { name, content } = await downloaded(page, () => page.getByRole("button", { name: /^Download/ }).click());
  const command = (await page.locator(".command").textContent()).replace(/^python /, "python3 ");
  const { stdout, stderr, status } = spawnSync(command, {
    cwd: folderWith({ [name]: content }),
    shell: true,
    encoding: "utf8",
    timeout: 200_000,
  });
  return { lines: stdout.trim().split("\n"), all: stdout + stderr, status };
}

for (const [compiler, { program, faults }] of Object.entries(LANGUAGES)) {
  test(`${compiler}: a right solution passes`, needs(compiler), async () => {
    const { lines, all, status } = await runProgram(program(""));
    assert.match(lines[0], /^pass: nothing found in \d+ cases/, all);
    assert.equal(status, 0);
  });
  for (const [fault, line] of Object.entries(faults)) {
    test(`${compiler}: ${fault} is reported`, needs(compiler), async () => {
      const { lines, all, status } = await runProgram(program(line));
      assert.equal(status, 1, all);
      if (fault === "state") assert.match(all, /^wrong\n.*State is left/s);
      else if (fault === "invalid") assert.match(all, /^invalid: .*\d/);
      else assert.deepEqual(lines.slice(0, 2), [fault, "x = 1, y = 4, n = 1"], all);
    });
  }
}

test("the row that they print can be pasted into the inputs", async () => {
  const page = await open("?x=7&y=7");
  await answer(page, 0);
  await field(page, "x").fill("x = 1, y = 4, n = 1");
  await answer(page, 2);
});
