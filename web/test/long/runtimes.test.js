import assert from "node:assert/strict";
import { test } from "node:test";
import { crashDuringCheck, offlineFile, open, phone, post, press, shows, typeCode } from "../support/browser.js";
import { ownChecker } from "../support/checker.js";
import { saved } from "../support/commands.js";
import { sample } from "../support/programs.js";
import { files, host, onDisk } from "../support/site.js";

const INDEX = "runtimes/index.js";
const isRuntime = (file) => file.startsWith("runtimes/") && file !== INDEX;
const without = Object.fromEntries(Object.entries(files).filter(([file]) => !file.startsWith("runtimes/")));
const start = (page) => page.locator(".runner button").click();
const greedy = (page) => page.locator(".other-approach [data-approach=one-path]").waitFor();

async function pasted(address, extension, options) {
  const page = await open(address, options);
  await typeCode(page, sample("greedy", extension));
  return page;
}

test("nothing is fetched until Check, whose button names the size; Stop and Try again work on a download", async () => {
  let state = "held";
  const isLate = (file) => /python.*-5\.js/.test(file);
  const { url, requests } = await host(
    files,
    (file, response) => isLate(file) && state !== "mended" && (state === "held" || response.end("<p>Sign in")),
  );
  const page = await pasted(`${url}?view=check`, "py", { tolerateErrors: true });
  const bytes = Object.entries(files).reduce(
    (sum, [file, { length }]) => sum + (file.startsWith("runtimes/python") ? 0.75 * length : 0),
    0,
  );
  await page.getByRole("button", { name: `Check (${Math.round(bytes / 1e6)} MB download)` }).waitFor();
  assert.deepEqual(requests.filter(isRuntime), []);
  await start(page);
  await page.waitForFunction(
    (bar) => bar.value > 0.5,
    await page.getByRole("progressbar", { name: "Downloading" }).elementHandle(),
  );
  await press(page, "Stop");
  await shows(page, "Stopped.");
  state = "damaged";
  await start(page);
  await shows(page, "could not be downloaded");
  await page.locator(".by-hand").waitFor();
  state = "mended";
  await page.getByRole("button", { name: /^Try again/ }).click();
  await greedy(page);
  await page.getByRole("button", { name: "Step through it" }).waitFor();
  await page.getByRole("button", { name: "Check", exact: true }).waitFor();
  assert.equal(
    requests.filter((file) => /python.*-0\.js/.test(file)).length,
    1,
    "what had arrived was not fetched again",
  );
});

for (const [damage, damaged] of Object.entries({
  "cut off": (text) => text.slice(0, 5000),
  altered: (text) => text.slice(0, 5000) + "A".repeat(400) + text.slice(5400),
})) {
  test(`a piece that is ${damage} at its usual address, as in a cache, is asked for again at once`, async () => {
    const { url } = await host(files, (file, response) => {
      const isDamaged = /python.*-1\.js/.test(file) && !response.req.url.includes("?");
      return isDamaged && response.end(damaged(String(files[file])));
    });
    const page = await pasted(`${url}?view=check`, "py", { tolerateErrors: true });
    await start(page);
    await greedy(page);
  });
}

for (const extension of ["py", "cpp", "java"]) {
  test(`${extension}: a stored runtime starts before the click, with no request, and runs nothing`, async () => {
    const { url, requests } = await host();
    const page = await pasted(`${url}?view=check`, extension);
    await page.getByRole("button", { name: /MB download/ }).waitFor();
    assert.equal(page.frames().length, 1);
    await start(page);
    await greedy(page);
    await page.addInitScript(() => {
      const { postMessage } = MessagePort.prototype;
      window.sent = [];
      MessagePort.prototype.postMessage = function (message, ...rest) {
        sent.push(message?.archive ? "start" : (message?.type ?? message?.name));
        postMessage.call(this, message, ...rest);
      };
    });
    requests.length = 0;
    await page.reload();
    await page.waitForFunction(
      (count) => sent.filter((type) => type === "start").length === count,
      extension === "py" ? 1 : 2,
    );
    assert.equal((await page.evaluate(() => sent.splice(0))).includes("run"), false);
    await start(page);
    await greedy(page);
    const first = await page.evaluate(() => sent.find((type) => !["compile", "build", "notesOn"].includes(type)));
    assert.deepEqual([first, requests.filter(isRuntime)], ["run", []]);
  });
}

test("an early runtime is freed with its language, and does not start again if it ended the tab", async () => {
  const page = await pasted("?view=check", "py");
  await start(page);
  await page.getByRole("button", { name: "Check", exact: true }).waitFor();
  await page.locator("iframe").waitFor({ state: "attached" });
  await typeCode(page, sample("greedy"));
  await page.locator("iframe").waitFor({ state: "detached" });
  await typeCode(page, sample("greedy", "py"));
  await page.addInitScript(() => window === top && localStorage.setItem("minops.running.v1", '{"warming":"python"}'));
  await page.reload();
  await page.getByRole("button", { name: "Check", exact: true }).waitFor();
  await page.waitForTimeout(2000);
  assert.equal(page.frames().length, 1);
});

test("a download that the quota cannot keep is announced, and still works", async () => {
  const { url } = await host();
  const page = await open(`${url}?view=check`);
  const warning = page.getByText("too little storage left");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize: 20e6 });
  await typeCode(page, sample("greedy", "cpp"));
  await warning.waitFor();
  await typeCode(page, sample("greedy", "py"));
  await warning.waitFor({ state: "detached" });
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize: 5e6 });
  await page.reload();
  await warning.waitFor();
  await start(page);
  await greedy(page);
});

test("a runtime loads from disk, and from a host with no CORS, where an embed stores nothing", async () => {
  const fromDisk = await pasted(`${onDisk("index.html")}?view=check`, "py");
  await start(fromDisk);
  await greedy(fromDisk);
  const blog = await host({
    "index.html": `<script src="${(await host()).url}minops-element.js"></script><min-ops view="check"></min-ops>`,
  });
  const embed = await pasted(blog.url, "py");
  await start(embed);
  await greedy(embed);
  assert.deepEqual(await embed.evaluate(async () => [await caches.keys(), localStorage.length]), [[], 0]);
});

test("check finds the runtimes where it is told, and says what it cannot run", async () => {
  const check = await ownChecker(`${(await host(without)).url}NOTICES.txt`);
  for (const [extension, options, language, message] of [
    ["py", undefined, "python", /language: "auto"/],
    ["py", {}, "python", /runtime is not there/],
    ["cpp", {}, "cpp", /runtime is not there/],
    ["java", {}, "java", /runtime is not there/],
  ]) {
    const result = await check(sample("greedy", extension), options);
    assert.deepEqual([result.verdict, result.language, result.complete], ["invalid", language, false]);
    assert.match(result.message, message);
  }
  const { cause } = await check(sample("greedy", "py"), { runtimes: `${(await host()).url}runtimes` });
  assert.equal(cause.code, "greedy");
});

test("the offline file says that it lacks a runtime, and offers the cases to try by hand", async () => {
  const page = await pasted(`${onDisk("minops-offline.html")}?view=check`, "py");
  await shows(page, "does not include Python");
  await page.locator(".by-hand").waitFor();
  assert.equal(await page.locator(".runner").count(), 0);
});

test("a site with no runtimes, or out of reach, offers no Check until Try again finds them", async () => {
  const live = { ...without };
  const page = await pasted(`${(await host(live)).url}?view=check`, "py");
  await shows(page, "does not include Python, or the connection failed");
  await page.locator(".by-hand").waitFor();
  assert.equal(await page.locator(".runner").count(), 0);
  Object.assign(live, files);
  await press(page, "Try again");
  await page.getByRole("button", { name: /MB download/ }).waitFor();
});

test("runtimes names a folder on any origin, as an attribute or a property", async () => {
  const [own, cdn] = [await host(without), await host()];
  const older = await host({ [INDEX]: String(files[INDEX]).replace(/python-\w+/, "python-0") });
  const blog = await host({
    "index.html": `<script src="${own.url}minops-element.js"></script>
      <min-ops view="check" runtimes="${older.url}runtimes/"></min-ops>`,
  });
  const page = await pasted(blog.url, "py");
  const set = (value) => page.locator("min-ops").evaluate((widget, value) => (widget.runtimes = value), value);
  await shows(page, "belongs to another release");
  await set("");
  await shows(page, `${own.url}runtimes/ could not be read`);
  await set("http://");
  await shows(page, "does not include Python.");
  await set(`${cdn.url}runtimes`);
  await start(page);
  await greedy(page);
  assert.deepEqual([own.requests.filter(isRuntime), cdn.requests.some(isRuntime)], [[], true]);
});

test("no link sets runtimes: not the app's, an iframe's or the host page's", async () => {
  const other = await host();
  const given = `runtimes=${encodeURIComponent(`${other.url}runtimes/`)}`;
  const embed = await post('<min-ops view="check"></min-ops>');
  for (const start of ["?view=check", "?view=check&embed=1", `${embed.url()}?a`]) {
    const page = await pasted(`${start}&${given}#${given}`, "py");
    await page.getByRole("button", { name: /MB download/ }).click();
    await page.getByRole("progressbar", { name: "Checking" }).or(page.locator(".report")).first().waitFor();
  }
  assert.deepEqual(other.requests, []);
});

test("the offline file holds the ticked languages, checks them with no request, and passes them on", async () => {
  const page = await open("");
  const { content, megabytes } = await offlineFile(page, "Python", "C++", "Java");
  assert.equal(megabytes.toFixed(1), (content.length / 1e6).toFixed(1));
  assert.ok(["PYTHON SOFTWARE FOUNDATION", "LLVM Exceptions", "CLASSPATH"].every((words) => content.includes(words)));
  const longest = Math.max(
    ...String(content)
      .split('<script type="text/plain"')
      .slice(1)
      .map(({ length }) => length),
  );
  assert.ok(longest < 1.1e6, "WebKit takes half a minute over one long text");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const checks = async (extension) => {
    await typeCode(page, sample("greedy", extension));
    await press(page, "Check");
    await page.getByText("The code has changed").waitFor({ state: "detached" });
    await greedy(page);
  };
  await page.goto(`${saved(content)}?view=check`);
  for (const extension of ["cpp", "py", "java"]) await checks(extension);
  const copy = (await offlineFile(page, "Java")).content;
  await page.goto(`${saved(copy)}?view=check`);
  await checks("java");
  await typeCode(page, sample("greedy", "py"));
  await shows(page, "This copy of minops does not include Python.");
  assert.deepEqual(
    requests.filter((url) => !/^(blob|data):|\.html\?view=check/.test(url)),
    [],
  );
});

test("the size on the offline file's button is right on both sides of a rounding edge", async () => {
  const { length } = (await offlineFile(await open(""), "Java")).content;
  for (const [size, expected] of [
    [10_049_999, 10],
    [10_050_001, 10.1],
  ]) {
    const padded = files["minops-offline.html"] + " ".repeat(size - length);
    const { url } = await host({ ...files, "minops-offline.html": padded });
    const { content, megabytes } = await offlineFile(await open(url), "Java");
    assert.deepEqual([content.length, megabytes], [size, expected]);
  }
});

test("the offline file offers only the site's languages, and a failed download gives no file", async () => {
  let fails = true;
  const { url } = await host(
    { ...files, [INDEX]: String(files[INDEX]).replace("cpp-", "other-") },
    (file, response) => fails && isRuntime(file) && response.writeHead(404).end(),
  );
  const page = await open(url);
  let downloads = 0;
  page.on("download", () => downloads++);
  await press(page, "Download for offline use");
  await page.getByRole("checkbox", { name: "Java (" }).check();
  assert.equal(await page.getByRole("checkbox", { name: "C++" }).count(), 0);
  await page.getByRole("button", { name: /^Download \(/ }).click();
  await shows(page, "The file could not be made");
  await press(page, "Close");
  await press(page, "Download for offline use");
  await page.mouse.click(5, 5);
  fails = false;
  assert.ok((await offlineFile(page, "Java")).megabytes > 5);
  assert.equal(downloads, 1);
});

test("C++ on a phone warns of its size and memory, and then runs", async () => {
  const page = await pasted("?view=check", "cpp", { ...phone, isMobile: true, hasTouch: true });
  await shows(page, /needs a download of \d+ MB and over 500 MB of memory, which can close the tab on a phone/);
  assert.equal(await page.locator(".by-hand").count(), 0);
  await start(page);
  await greedy(page);
  await page.reload();
  await shows(page, "C++ needs over 500 MB of memory");
  await page.waitForTimeout(1000);
  assert.equal(page.frames().length, 1, "it does not start before the click");
});

test("after C++ has ended the tab, there are the cases to try by hand, and a way to try again", async () => {
  const { url } = await host(files, isRuntime);
  const page = await pasted(`${url}?view=check`, "cpp");
  await start(page);
  await page.reload();
  await start(page);
  await page.getByRole("progressbar").waitFor();
  const next = await page.context().newPage();
  await next.goto(`${url}NOTICES.txt`);
  await crashDuringCheck(page, next);
  await next.goto(`${url}?view=check`);
  await shows(next, "may have closed this tab");
  await next.locator(".by-hand").waitFor();
  await next.getByRole("button", { name: /^Try again/ }).click();
  await next.getByRole("progressbar").waitFor();
  assert.equal(await next.locator(".by-hand").count(), 0);
});

for (const [extension, endless] of Object.entries({
  py: "def solution(x, y, n):\n    while True: pass",
  cpp: "int solution(int x, int y, int n) { for (volatile int k = 0;;) k = 1; }",
})) {
  test(`${extension}: Stop works while the runtime starts and while a call runs, and the next check does`, async () => {
    const page = await open("?view=check");
    await typeCode(page, endless);
    for (const wait of [
      () => page.locator("iframe").first().waitFor({ state: "attached" }),
      () => page.getByRole("progressbar", { name: "Checking" }).waitFor(),
    ]) {
      await start(page);
      await wait();
      await press(page, "Stop");
      await shows(page, "Stopped.");
    }
    assert.ok((await page.locator("iframe").count()) <= 1, "only an idle runtime stays");
    await typeCode(page, sample("greedy", extension));
    await start(page);
    await greedy(page);
  });
}
