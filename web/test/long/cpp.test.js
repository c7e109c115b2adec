import assert from "node:assert/strict";
import { test } from "node:test";
import { checker, hurried, ownChecker } from "../support/checker.js";
import { distanceBfs, edited } from "../support/programs.js";
import { host } from "../support/site.js";

const PASS = { verdict: "pass", language: "cpp", complete: true };
const UNDECIDED = { verdict: "undecided", language: "cpp", complete: false };
const bfs = distanceBfs("solution.cpp");
const bfsWith = (line) => edited(bfs, "n) {\n", `n) { ${line}\n`);
const body = (code) =>
  `#include <bits/stdc++.h>\nusing namespace std;\nint solution(int x, int y, int n) {\n${code}\n}`;

// One test, since a page's first compile takes several times as long as the rest.
test("C++", async (t) => {
  const { url, requests } = await host({});
  const inPage = await checker({ endsAtVerdict: true });
  const check = (source) => inPage(source, { language: "cpp" });
  const failures = [];
  const expect = async (source, expected, message) => {
    const result = await check(source);
    const got = Object.fromEntries(Object.keys(expected).map((key) => [key, result[key]]));
    try {
      assert.deepEqual(got, expected);
      if (message) assert.match(result.message, message);
    } catch {
      failures.push(`${source}\ngave ${JSON.stringify(result)}`);
    }
  };

  t.diagnostic("what some compiler takes");
  await expect(
    `#include <bits/stdc++.h>
using namespace std;
bool visit[1000001];
int y1, count;
int min(int a, int b, int c) { return min(a, min(b, c)); }
int solution(int x, int y, int n) {
    int dp[1000001];
    int spare[y + 1] = {0};
    long huge = 1L << 40;
    try { count = __gcd(4, 6) + y1 + visit[y] + spare[y]; } catch (...) {}
    fill(dp, dp + y + 1, 1e9);
    dp[x] = 0;
    for (int i = x + 1; i <= y; i++)
        dp[i] = min(i > n ? dp[i - n] : huge >> 10, i % 2 ? 1e9 : dp[i / 2], i % 3 ? 1e9 : dp[i / 3]) + 1;
    return dp[y] >= 1e9 || count != 2 ? -1 : dp[y];
}
int first = solution(2, 2000000, 4);
int main() { int x; while (!(cin >> x)); cout << first; }`,
    PASS,
  );

  t.diagnostic("what has 64 bits on the judge");
  const wide = "size_t far = (size_t) y << 33; long double half = 1.0L / 2;";
  await expect(body(`${wide}\nreturn -half * (far >> 33) * sizeof "long";`), { verdict: "wrong", got: -5 });
  await expect(bfsWith("vector<int> two(2); if ((two.size() << 31 >> 31) != 2) return -7;"), UNDECIDED);

  await expect(
    bfsWith("auto far = string(9, 'a').size(); if (far * 1000000000 / 1000000000 != 9) return -7;"),
    UNDECIDED,
  );
  await expect(bfsWith("volatile auto mixed = string(9, 'a').size() * 2654435761u;"), PASS);
  await expect(body("vector<int> none; unsigned mixed = 2654435761u * y;\nreturn none.size() - mixed ? -7 : 1;"), {
    got: -7,
  });

  t.diagnostic("a crash has its input and line");
  const crash = { verdict: "crash", input: [1, 2, 1], line: 5 };
  await expect(
    body("vector<int> dp(y + 1); int sum = dp[x];\nreturn sum + dp[y * 2];"),
    { ...crash, cause: { code: "out-of-range", line: 5 } },
    /out of bounds/,
  );
  await expect(body("int dp[4] = {};\nreturn dp[y * 2];"), crash, /out of bounds/);
  for (const [block, access] of [
    ["(int*) malloc(y * sizeof(int))", "dp[y] = 1"],
    ["new int[y]", "x = dp[y * 3 - 1]"],
    ["new int[y]", "x = dp[x - 2]"],
    ["new int[y]", "fill(dp, dp + y + 1, n)"],
    ["(int*) calloc(y, 4)", "memset(dp, x, 4 * y + 1)"],
  ]) {
    const source = body(`dp = ${block};\n${access}; return dp[0] + x;`).replace("std;", "std; int* dp;");
    await expect(source, crash, /out of bounds/);
  }
  for (const [pointer, use] of [
    ["vector<int>* v", "v->push_back(x)"],
    ["int* dp", "fill(dp, dp + y, n)"],
    ["int* dp", "x = accumulate(dp, dp + y, n)"],
    ["unique_ptr<int> p", "x = *p"],
    ["shared_ptr<pair<int, int>> p", "x = p->first"],
  ]) {
    await expect(body(`\n${use}; return x;`).replace("std;", `std; ${pointer};`), crash, /null/);
  }
  const blocks = `int** rows = new int*[2]; rows[1] = (int*) calloc(y, 4); rows[1][y - 1] = x;
    rows[1] = (int*) std::realloc(rows[1], 8 * y); if (rows[1][y - 1] != x) return -7;
    string* words = new string[3]; char* odd = new char[5]; odd[4] = 1; rows[1][2 * y - 1] = odd[4];
    free(rows[1]); delete[] rows; delete[] words; delete odd;`;
  await expect(`#include <bits/stdc++.h>\n${bfsWith(blocks)}`, PASS);
  await expect(
    body("int best = INT_MAX;\nreturn best + x;"),
    { ...crash, cause: { code: "overflow", line: 5 } },
    /overflow/,
  );
  await expect(body("queue<int> q;\nreturn q.front();"), { ...crash, cause: undefined }, /empty/);
  await expect(body("map<int, int> m;\nreturn m.at(x);"), { ...crash, cause: undefined }, /out_of_range/);
  // It leaves the blocks unwritten. Writing a gigabyte would race the time limit, and some machines lose.
  await expect(
    body("vector<vector<int>> hoard;\nfor (;;) hoard.emplace_back().reserve(1e7);"),
    { verdict: "crash", line: 5 },
    /bad_alloc/,
  );

  t.diagnostic("compile errors point at their line");
  await expect(body("int a = 1;\nreturn b;"), { verdict: "invalid", line: 5 }, /undeclared identifier 'b'/);
  await expect(
    body("struct P { int v; }; set<P> s;\ns.insert(P{1}); return 0;"),
    { verdict: "invalid", line: 5 },
    /no matching function.*std::less/,
  );
  await expect("int solve(int x) { return x; }", { verdict: "invalid" }, /no function named solution/);

  t.diagnostic("what only this runtime cannot do is undecided");
  await expect(`#include <ext/pb_ds/assoc_container.hpp>\n${bfs}`, UNDECIDED);
  const dive = "volatile int sink;\nvoid dive(int k) { if (k) dive(k - 1); sink = k; }\n";
  await expect(dive + bfsWith("if (x == 500001) dive(400000);"), UNDECIDED);
  await expect(bfsWith("try { if (y == 17) throw 1; } catch (int) {}"), UNDECIDED);

  t.diagnostic("it reaches no file and no server");
  const opens = `fopen("${url}a", "r") || fopen("/usr/include/stdio.h", "r") || open("/", O_RDONLY) >= 0`;
  await expect(`#include <fcntl.h>\n${body(`return (${opens}) ? -7 : -8;`)}`, { got: -8 });
  await expect(`#include "${url}header.h"\n${bfs}`, { complete: false });
  await expect(`extern "C" int fetch(const char*);\n${body(`return fetch("${url}b");`)}`, UNDECIDED);

  assert.deepEqual(failures, []);
  await inPage.page.evaluate((address) => fetch(address, { mode: "no-cors" }), `${url}control`);
  assert.deepEqual(requests, ["control"]);
});

test("the time that a browser takes to compile the program is not the learner's", async () => {
  const check = await ownChecker("NOTICES.txt", hurried);
  // In the sandbox, each worker's first module takes three times the hurried limit. WebKit's can, just after clang.
  const slowCompiles = () => {
    const delay = `{ let until; WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(real, given) {
      for (until ??= Date.now() + 3000; Date.now() < until; );
      return new real(...given);
    } }); }`;
    if (window === top) return;
    window.Blob = new Proxy(Blob, {
      construct: (real, [[script], type]) => new real([script.includes("minopsGlue") ? "" : delay, script], type),
    });
  };
  await check.page.addInitScript(slowCompiles);
  assert.deepEqual(await check(bfs, { language: "cpp" }), PASS);
});
