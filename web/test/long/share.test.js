import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, atStep, downloaded, field, open, press, shows, typeCode } from "../support/browser.js";
import { LOCAL, offered, PUBLIC, published, sharing } from "../support/share.js";
import { host } from "../support/site.js";

test("each destination leads with one thing, and the snippets work when pasted", async () => {
  const page = await sharing(`${PUBLIC}?x=1&y=100만&n=1&path=7`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Copy");
  await shows(page, "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${PUBLIC}?x=1&y=1000000&n=1&path=7&lang=en`);
  await press(page, "Tistory");
  const iframe = await offered(page);
  assert.match(iframe, /lang=en&amp;theme=light&amp;embed=1" title="minops: x = 1, y = 1,000,000, n = 1"/);
  await press(page, "Your own site");
  const element = await offered(page);
  const blog = await host({ "index.html": `<div style="width:600px">${iframe}</div>${element}` });
  const post = await open(blog.url, { before: published });
  await answer(post, 19);
  await answer(post.frameLocator("iframe"), 19);
  await press(page, "velog or Naver");
  await press(page, "Copy picture");
  await shows(page, "Copied.");
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
  await field(page, "y").fill("9");
  await page.getByText("Copied.").waitFor({ state: "detached" });
});

test("pictures stand alone", async () => {
  const page = await sharing(`${LOCAL}?x=500001&y=1e6&n=1&lang=ko&theme=dark`);
  const svg = String((await downloaded(page, () => press(page, "SVG 받기"))).content);
  assert.doesNotMatch(svg, /var\(|class=|<!--/);
  assert.match(svg, /<title>x = 500,001.*<rect[^>]*fill="#1f2536".*>499,999번</s);
  const { name, content } = await downloaded(page, () => press(page, "PNG 받기"));
  assert.equal(name, "minops-500001-1000000-1.png");
  assert.equal(content.readUInt32BE(16), 2 * Number(/width="(\d+)"/.exec(svg)[1]));
  assert.equal(
    await offered(page),
    "x = 500,001, y = 1,000,000, n = 1. 최소 연산 499,999번. 500,001 +1 (499,999번) → 1,000,000",
  );
});

test("the map exports like the path", async () => {
  const page = await sharing(`${LOCAL}?x=1&y=1e6&n=1`);
  const picture = async () => String((await downloaded(page, () => press(page, "Download SVG"))).content);
  assert.doesNotMatch(await picture(), />27</);
  await press(page, "Map of all");
  await page.locator(".map-node").first().waitFor();
  assert.match(await picture(), />27</);
});

test("the link and both snippets carry the map", async () => {
  const page = await sharing(`${PUBLIC}?x=1&y=1e6&n=1&step=3`);
  await press(page, "Map of all");
  assert.equal(await offered(page), `${PUBLIC}?x=1&y=1000000&n=1&map=1&lang=en`);
  for (const destination of ["Tistory", "Your own site"]) {
    await press(page, destination);
    const post = await open((await host({ "index.html": await offered(page) })).url, { before: published });
    await (destination === "Tistory" ? post.frameLocator("iframe") : post).locator(".map-node").first().waitFor();
  }
});

test("text and Markdown are offered, selected where there is no clipboard", async () => {
  const page = await sharing(`${LOCAL}?x=10&y=40&n=5`, {
    before: (page) => page.addInitScript("delete Navigator.prototype.clipboard"),
  });
  await press(page, "Markdown");
  assert.equal(await offered(page), "**Fewest operations: 2** (x = 10, y = 40, n = 5)\n\n`10 ×2 → 20 ×2 → 40`");
  await press(page, "Plain text");
  await press(page, "Copy");
  const selected = await page
    .locator(".share textarea")
    .evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  assert.equal(selected, "x = 10, y = 40, n = 5\nFewest operations: 2\n10 ×2 → 20 ×2 → 40");
});

test("nothing is offered for invalid input, and what was typed stays text in a snippet", async () => {
  const typed = `"><img src=x>&amp;'`;
  const invalid = await open(`${PUBLIC}?x=${encodeURIComponent(typed)}`, { before: published });
  await invalid.locator(".share-toggle").click();
  await shows(invalid, "once x, y and n are all valid");
  assert.equal(await invalid.locator(".share :is(textarea, img, button)").count(), 0);

  const page = await sharing(`${PUBLIC}?view=learn&step=${encodeURIComponent(typed)}`);
  await press(page, "Element");
  const parsed = await page.evaluate(
    (snippet) => {
      const post = new DOMParser().parseFromString(snippet, "text/html");
      return [post.querySelector("min-ops").getAttribute("step"), post.images.length];
    },
    await offered(page),
  );
  assert.deepEqual(parsed, [typed, 0]);
});

test("Share's own iframes keep y and the controls inside the frame", async () => {
  const views = {
    "x=2&y=47&n=3": ["[part=path] svg text:text-is('47')", ".paths"],
    "view=learn": [".graph svg text:text-is('17') >> nth=0", ".sentence", ".transport"],
    "view=learn&versus=stack&lang=ko": [".graph >> nth=1", ".transport"],
    "view=learn&x=1&y=4&n=1&steps=2-5": [".graph svg text:text-is('4') >> nth=0", ".transport"],
    "view=practice": ["svg text:text-is('47')", ".moves"],
  };
  for (const [query, parts] of Object.entries(views)) {
    const page = await sharing(`${PUBLIC}?${query}`);
    await page.getByRole("button", { name: /Tistory|티스토리/ }).click();
    const snippets = [await offered(page)];
    assert.match(snippets[0], /allow="clipboard-write"/);
    if (!query.includes("practice")) {
      await page.getByLabel(/Only the drawing|그림만/).check();
      snippets.push(await offered(page));
    }
    for (const [compact, snippet] of snippets.entries()) {
      const { url } = await host({ "index.html": `<body style="margin:0 16px">${snippet}` });
      for (const width of [360, 412, 680]) {
        const post = await open(url, { before: published, viewport: { width, height: 900 } });
        const frame = post.frameLocator("iframe");
        for (const part of parts.filter((part) => !compact || part !== ".paths")) {
          await frame.locator(part).waitFor();
          const [inner, outer] = [await frame.locator(part).boundingBox(), await frame.locator("main").boundingBox()];
          assert.ok(inner.y + inner.height <= outer.y + outer.height, `${part} of ${query} at ${width}, ${compact}`);
        }
        if (compact) assert.equal(await frame.locator("[name=y], .searches, table").count(), 0);
        await post.close();
      }
    }
  }
});

test("a frame that is too low says that it scrolls", async () => {
  const page = await open("?embed=1&view=learn", { viewport: { width: 360, height: 240 } });
  await press(page, "More below ↓");
  await page.waitForFunction(() => document.querySelector("main").scrollTop > 0);
  await page.setViewportSize({ width: 360, height: 700 });
  await page.getByText("More below").waitFor({ state: "hidden" });
});

test("Learn's picture is the step on show, and that of -1 has its sentence", async () => {
  const page = await sharing(`${LOCAL}?view=learn&strategy=dijkstra&x=10&y=40&n=5&costs=1,9,9`);
  await atStep(page, 0);
  await press(page, "Jump to the end");
  await page.locator("img.preview[alt*='lowest cost']").waitFor();
  const words = async (page) =>
    String((await downloaded(page, () => press(page, "Download SVG"))).content)
      .replace(/<title>.*?<\/title>|<[^>]+>/gs, " ")
      .replace(/\s+/g, " ");
  const learn = await words(page);
  assert.match(learn, /x = 10, y = 40, n = 5.*Priority queue.*Returns 6.*lowest cost/);
  assert.doesNotMatch(learn, /Fewest/);
  const none = await sharing(`${LOCAL}?x=2&y=5&n=4`);
  const sentence = (await none.locator(".reason").textContent()).trim().replace(/\s+/g, " ");
  assert.ok((await words(none)).includes(sentence), sentence);
});

test("the default run is a small GIF with a frame a step; a long one is sampled and can be cancelled", async () => {
  const page = await sharing(`${LOCAL}?view=learn`);
  const { name, content } = await downloaded(page, () => press(page, "Download GIF"));
  assert.ok(name.endsWith(".gif") && content.length <= 2e6, `${name}: ${content.length} bytes`);
  const frames = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    await decoder.decode({ frameIndex: decoder.tracks[0].frameCount - 1 });
    return decoder.tracks[0].frameCount;
  }, content.toString("base64"));
  assert.equal(frames, 58);

  const long = await sharing(`${LOCAL}?view=learn&x=1&y=1e6&n=1`);
  await shows(long, "This run is long, so the GIF shows one step in");
  await press(long, "Download GIF");
  await press(long, "Cancel the GIF");
  await long.getByRole("button", { name: "Download GIF" }).waitFor();
});

test("picture() gives a widget's own screen, also before it was seen", async () => {
  const page = await open("examples/basic.html");
  await answer(page, 2);
  const made = await page.evaluate(async () => {
    const widget = (attributes) => {
      document.body.insertAdjacentHTML("beforeend", `<min-ops style="margin-top:9000px" ${attributes}></min-ops>`);
      return document.body.lastChild;
    };
    const types = await Promise.all(["svg", "png", "gif"].map(async (kind) => (await widget("").picture(kind)).type));
    const refused = await Promise.all(
      [widget('x="a"').picture("svg"), widget("").picture("bmp")].map((made) => made.catch(({ field }) => field)),
    );
    return { types, refused, step: await (await widget('view="learn" step="14"').picture("svg")).text() };
  });
  assert.deepEqual(
    [made.types, made.refused],
    [
      ["image/svg+xml", "image/png", "image/gif"],
      ["x", "format"],
    ],
  );
  assert.match(made.step, /6 \+ 3 = 9 is new/);
});

test("a puzzle's link and snippets give no answer", async () => {
  const page = await sharing(`${PUBLIC}?view=practice&path=0`);
  assert.equal(await offered(page), `${PUBLIC}?x=2&y=47&n=3&view=practice&lang=en`);
  assert.equal(await page.getByRole("button", { name: /Picture|Markdown|Plain/ }).count(), 0);
  await shows(page, "your moves stay in this tab");
  await press(page, "velog or Naver");
  await shows(page, "this view has no picture");
  await shows(await sharing(`${PUBLIC}?view=check`), "without your code");
});

test("on loopback it offers the picture first, and says that the rest needs a public address", async () => {
  const local = await sharing(LOCAL);
  await local.locator("img.preview").waitFor();
  for (const [destination, start] of Object.entries({
    "A chat": LOCAL,
    Tistory: "<iframe",
    "Your own site": "<script",
  })) {
    await press(local, destination);
    await shows(local, "This needs a public address");
    assert.ok((await offered(local)).startsWith(start), destination);
  }
});

test("Check's link and snippets carry the code exactly, and the parts that are ticked stay out", async () => {
  const code =
    'int solution(int x, int y, int n) {\n\tint a[1][1] = {{1}}; // "<b>" & 100% + 한글 #1\n\n  return x;\n}';
  const page = await sharing(`${PUBLIC}?view=check`);
  await typeCode(page, code);
  await shows(page, "The link holds the code");
  const link = await offered(page);
  assert.match(link, /^[^#]*\?view=check&lang=en&code-language=cpp#code=[\w%.-]+$/);
  const codeIn = async (scope) => {
    await scope.locator(".cm-line").first().waitFor();
    return (await scope.locator(".cm-line").allTextContents()).join("\n");
  };
  assert.equal(await codeIn(await open(link, { before: published })), code);
  for (const destination of ["Tistory", "Your own site"]) {
    await press(page, destination);
    await page.getByLabel("Faulty samples").check();
    const snippet = await offered(page);
    assert.doesNotMatch(snippet, destination === "Tistory" ? /\{\{|\n\n/ : /\{\{| code=/);
    assert.equal(await page.getByText("blocks third-party storage").count(), Number(destination === "Tistory"));
    const post = await open((await host({ "index.html": `<meta charset="utf-8">${snippet}` })).url, {
      before: published,
    });
    const widget = destination === "Tistory" ? post.frameLocator("iframe") : post;
    await widget.locator(".cm-content").click();
    assert.deepEqual([await codeIn(widget), await widget.locator(".samples").count()], [code, 0]);
    await post.keyboard.insertText("/* mine */");
    await post.reload();
    await shows(widget.locator(".cm-content"), "/* mine */");
  }
  await press(page, "Element with a fenced block");
  assert.ok((await offered(page)).endsWith(`">\n\n\`\`\`cpp\n${code}\n\`\`\`\n\n</min-ops>`));
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByLabel("Play in a loop").check();
  await page.getByLabel("Pseudocode", { exact: true }).and(page.getByRole("checkbox")).check();
  assert.match(await offered(page), /<min-ops [^>]*view="learn" autoplay="1" hide="pseudocode">/);
  await page.goBack();
  await press(page, "A chat");
  await page.getByLabel("Include the code").uncheck();
  assert.equal(await offered(page), `${PUBLIC}?view=check&lang=en`);
  await page.getByLabel("Include the code").check();
  await typeCode(page, `// ${"가".repeat(5461)}`);
  await shows(page, "over 16 KB");
  assert.equal(await offered(page), `${PUBLIC}?view=check&lang=en`);
});
