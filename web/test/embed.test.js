import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { go } from "../tools/project.ts";
import { answer, field, open, press, shows, typeCode } from "./support/browser.js";
import { code } from "./support/checker.js";
import { folderWith } from "./support/commands.js";
import { files, host, under } from "./support/site.js";

const ENGINE = "minops-engine.part.js";
const example = (name, from, to) => String(files[`examples/${name}.html`]).replaceAll(from, to);
const style = (locator, property) => locator.evaluate((node, name) => getComputedStyle(node)[name], property);

test("the script works from another origin and a sub-path, with no CORS header", async () => {
  const cdn = await host(under("a/b/", files));
  const blog = await host({ "index.html": example("lesson", "../", `${cdn.url}a/b/`) });
  const page = await open(blog.url);
  await page.locator('.stage[data-step="5"]').waitFor();
  await page.locator("[view=practice]").scrollIntoViewIfNeeded();
  await press(page, "×3");
  assert.equal(await page.locator("a, .share-toggle").count(), 0, "an embed shows only its view");
  assert.deepEqual(blog.requests, ["index.html"]);
});

test("pasted twice, before and after, the script still fetches one engine", async () => {
  const { url, requests } = await host();
  const page = await open(`${url}examples/twice.html`);
  for (const ops of [2, -1, 3]) await answer(page, ops);
  assert.equal(requests.filter((file) => file === ENGINE).length, 1);
});

test("widgets far down cost nothing until they come near, and hold their space", async () => {
  const { url, requests } = await host();
  const page = await open(`${url}examples/many.html`);
  const [first, last] = [page.locator("min-ops").first(), page.locator("min-ops").last()];
  await page.waitForLoadState("networkidle");
  assert.deepEqual(requests, ["examples/many.html", "minops-element.js"]);
  const { height } = await first.boundingBox();
  await first.scrollIntoViewIfNeeded();
  await answer(first, 1);
  assert.equal((await first.boundingBox()).height, height);
  assert.equal(await last.locator("[data-ops]").count(), 0);
  await last.scrollIntoViewIfNeeded();
  await answer(last, 6);
  assert.equal(requests.length, 3);
});

test("a crowded host keeps its globals, address, storage, focus and shortcuts, and we keep our looks", async () => {
  const snapshot = () => ({
    globals: Object.getOwnPropertyNames(window).filter((name) => !/^(lit|reactiveElement|__playwright)/.test(name)),
    rest: [
      location.href,
      history.length,
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      window.fs.id,
      window.process,
    ],
  });
  const bare = await host({ "index.html": example("crowded-host", "../minops-element.js", "") });
  const before = await (await open(bare.url)).evaluate(snapshot);
  const page = await open("examples/crowded-host.html");
  await answer(page, 2);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  await field(page, "y").pressSequentially("0/s");
  const after = await page.evaluate(snapshot);
  assert.deepEqual(after.globals.sort(), before.globals.sort());
  assert.deepEqual(after.rest.slice(1), before.rest.slice(1));
  assert.match(after.rest[0], /crowded-host\.html$/);
  assert.deepEqual(await page.evaluate(() => shortcuts), []);
  const label = page.locator("label").first();
  assert.deepEqual(
    await Promise.all(["fontSize", "fontStyle", "textTransform", "letterSpacing"].map((name) => style(label, name))),
    ["13px", "normal", "none", "normal"],
  );
});

test("the host's own Go program runs beside ours", async () => {
  const folder = folderWith({ "main.go": 'package main\nfunc main() { println("host program") }' });
  go(["build", "-o", join(folder, "host.wasm"), join(folder, "main.go")], { GOOS: "js", GOARCH: "wasm" });
  const glue = readFileSync(join(go(["env", "GOROOT"]), "lib/wasm/wasm_exec.js"));
  const { url } = await host({
    ...files,
    "host.wasm": readFileSync(join(folder, "host.wasm")),
    "examples/go.html": example("basic", "<h1>", `<script>${glue}; window.hostGo = Go</script><h1>`),
  });
  const page = await open(`${url}examples/go.html`);
  await answer(page, 2);
  const printed = page.waitForEvent("console", (message) => message.text() === "host program");
  const sameGo = await page.evaluate(async () => {
    const program = new Go();
    await program.run(
      (await WebAssembly.instantiate(await (await fetch("../host.wasm")).arrayBuffer(), program.importObject)).instance,
    );
    return Go === hostGo;
  });
  await printed;
  assert.ok(sameGo);
  await field(page, "y").fill("80");
  await answer(page, 3);
});

test("Korean survives a page in EUC-KR", async () => {
  const page = await open("examples/euc-kr.html");
  await shows(page, "만들 수 없어요");
  assert.equal(await page.evaluate(() => document.characterSet), "EUC-KR");
});

test("moving and changing the element works, and each result bubbles once", async () => {
  const page = await open("examples/single-page.html");
  await answer(page, 2);
  for (const name of ["Move it", "Change y", "Move it", "Change y"]) await press(page, name);
  await answer(page, 4);
  await page.evaluate(async () => {
    widget.remove();
    widget.y = 20;
    await new Promise(requestAnimationFrame);
    document.body.append(widget);
  });
  await answer(page, 1);
  assert.equal(await page.locator("output").textContent(), "2 3 4 1 ");
});

test("a policy that blocks wasm is named, and allowing that one thing is enough", async () => {
  const page = await open("examples/policy.html");
  assert.match(await page.getByRole("alert").textContent(), /'wasm-unsafe-eval'/);
  assert.ok(await page.locator("min-ops").evaluate((widget) => widget.firstChild.assignedSlot), "the fallback shows");
  const { url } = await host({
    ...files,
    "examples/policy.html": example("policy", "'self'", "'self' 'wasm-unsafe-eval'"),
  });
  const allowed = await open(`${url}examples/policy.html`);
  await answer(allowed, 2);
  assert.equal(await style(allowed.locator(".widget"), "borderRadius"), "18px");
});

for (const [message, reply] of Object.entries({
  "could not be loaded": (response) => response.writeHead(404).end(),
  "arrived cut short": (response) => response.end(files[ENGINE].subarray(0, 50_000)),
  "an HTML page": (response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html><p>Sign in"),
  "another release": (response) => response.end(String(files[ENGINE]).replace(/build:"\w+"/, 'build:"old"')),
})) {
  test(`a bad file is named (${message}), and trying again recovers`, async () => {
    let broken = true;
    const { url } = await host(files, (file, response) => broken && file === ENGINE && reply(response));
    const page = await open(`${url}examples/basic.html`, { tolerateErrors: true });
    const alert = await page.getByRole("alert").textContent();
    assert.ok(alert.includes(message) && alert.includes(ENGINE), alert);
    broken = false;
    await press(page, "Try again");
    await answer(page, 2);
  });
}

test("a sandboxed iframe works, scrolls inside and links to the full page", async () => {
  const frame = (await open("examples/iframe.html", { colorScheme: "dark" })).frameLocator("iframe");
  await answer(frame, 58);
  assert.match(await frame.getByRole("link").getAttribute("href"), /index\.html\?x=1&y=1e18&n=1$/);
  await press(frame, "Show every step");
  const fit = await frame
    .locator("main")
    .evaluate((main) => [
      main.scrollHeight > main.clientHeight,
      document.documentElement.scrollHeight <= innerHeight,
      main.scrollWidth <= innerWidth,
    ]);
  assert.deepEqual(fit, [true, true, true]);
  assert.equal(await frame.locator(".widget.light").count(), 1);
});

test("it follows the host's language and colours, not the reader's system, and takes styling", async () => {
  const page = await open("examples/styled.html", { colorScheme: "dark", locale: "ko-KR" });
  await answer(page, 3);
  const [first, second] = await page.locator(".widget").all();
  assert.deepEqual([await style(first, "colorScheme"), await first.getAttribute("lang")], ["light", "en"]);
  assert.deepEqual([await style(second, "colorScheme"), await second.getAttribute("lang")], ["dark", "ko"]);
  assert.equal(await style(first.locator("strong"), "color"), "rgb(0, 107, 84)");
  assert.equal(await style(first.locator("[part=answer]"), "textDecorationLine"), "underline");
  await page.evaluate(() => Object.assign(document.body.style, { background: "#111" }));
  await page.locator(".widget.dark[lang=en]").waitFor();
  await page
    .locator("min-ops")
    .first()
    .evaluate((widget) => widget.setAttribute("theme", "light"));
  await page.locator(".widget.light").waitFor();
});

test("moved into another document, a widget keeps its looks and its text, and follows its new host", async () => {
  const page = await open("examples/basic.html");
  await page.locator("min-ops").evaluate((widget) => widget.setAttribute("view", "check"));
  await typeCode(page, "// mine");
  await page.evaluate(async () => {
    const frame = document.createElement("iframe");
    frame.srcdoc = '<html lang="ko"><body style="background:#111">';
    frame.style = "width:600px;height:600px";
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    frame.contentDocument.body.append(document.querySelector("min-ops"));
  });
  const frame = page.frameLocator("iframe");
  assert.equal(await style(frame.locator(".widget.dark[lang=ko]"), "borderRadius"), "18px");
  assert.equal(await style(frame.locator(".cm-scroller"), "display"), "flex");
  await frame.locator(".cm-content").click();
  await page.keyboard.press("!");
  assert.equal(await code(frame), "// mine!");
  await frame.locator("min-ops").evaluate((widget) => widget.setAttribute("view", "learn"));
  assert.equal(await style(frame.locator(".stage"), "display"), "grid");
});
