// Learn's pictures and films, against the stage that they show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../src/state/searches.ts";
import { atStep, downloaded, open } from "../support/browser.js";
import { LOCAL, sharing } from "../support/share.js";

const RUNS = [
  ...Object.keys(EXAMPLES).map((strategy) => ({ strategy })),
  { strategy: "dp", x: 9900, y: 10050, n: 50 },
  { strategy: "greedy", versus: "dijkstra", theme: "dark", lang: "ko" },
];

/**
 * Runs in the page. For some frames of the GIF, it sets the stage to their step. It then tells which of the stage's
 * words that step's picture lacks, and what share of the picture's ink differs in the frame.
 */
async function surveyFilm(widget) {
  const stage = widget.shadowRoot.querySelector(".stage");
  const last = Number(stage.querySelector("[type=range]").max);

  async function stillAt(step) {
    widget.step = step;
    while (stage.dataset.step !== String(step)) await new Promise((next) => setTimeout(next));
    const markup = await (await widget.picture("svg")).text();
    const still = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
    await still.decode();
    const svg = new DOMParser().parseFromString(markup, "image/svg+xml");
    return { still, words: [...svg.querySelectorAll("text")].map((text) => text.textContent).join(" ") };
  }

  /** Below the heading, where a sampled film has more to say and may so be wider. */
  function differingShare(frame, still) {
    const { displayWidth: width, displayHeight: height } = frame;
    const scale = width / Math.round((width * still.height) / height);
    const left = (width - scale * still.width) / 2;
    const pixelsOf = (...drawn) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(...drawn);
      return context.getImageData(left + 20, 90 * scale, scale * still.width - 40, height - 120 * scale).data;
    };
    const [filmed, drawn] = [pixelsOf(frame, 0, 0), pixelsOf(still, left, 0, scale * still.width, height)];
    let [inked, different] = [0, 0];
    for (let at = 0; at < drawn.length; at += 4) {
      inked += Math.abs(drawn[at + 1] - drawn[1]) > 60;
      different += [at, at + 1, at + 2].some((i) => Math.abs(filmed[i] - drawn[i]) > 60);
    }
    return different / inked;
  }

  const decoder = new ImageDecoder({ data: await (await widget.picture("gif")).arrayBuffer(), type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount } = decoder.tracks[0];
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const step = Math.min(last, frameIndex * Math.ceil(last / (frameCount - 1)));
    if (frameIndex % 5 === 0 || step === last) {
      const { still, words } = await stillAt(step);
      const shown = [...stage.querySelectorAll(".sentence, .outcome, .graph .value, .entry:not(.entry ~ *) text")];
      const missing = shown.map((part) => part.textContent.trim()).filter((text) => !words.includes(text));
      frames.push({ step, share: differingShare(image, still), missing });
    }
    image.close();
  }
  return frames;
}

for (const settings of RUNS) {
  test(`the GIF's frames are the stage's steps: ${Object.values(settings).join(" ")}`, async () => {
    const page = await open(`?${new URLSearchParams({ view: "learn", ...settings })}`);
    await atStep(page, 0);
    const frames = await page.locator("min-ops").evaluate(surveyFilm);
    assert.ok(frames.length >= 3);
    assert.deepEqual(
      frames.filter(({ share, missing }) => !(share < 0.02) || missing.length > 0),
      [],
    );
  });
}

test("a GIF keeps the red of a wrong answer, and a double click does not cancel it", async () => {
  const page = await sharing(`${LOCAL}?view=learn&strategy=stack`);
  const { content } = await downloaded(page, () => page.getByRole("button", { name: "Download GIF" }).dblclick());
  const red = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { image } = await decoder.decode({ frameIndex: decoder.tracks[0].frameCount - 1 });
    const context = new OffscreenCanvas(image.displayWidth, 100).getContext("2d");
    context.drawImage(image, 0, 100 - image.displayHeight);
    return new Uint32Array(context.getImageData(0, 0, image.displayWidth, 100).data.buffer).filter(
      (pixel) => pixel === 0xff361db8,
    ).length;
  }, content.toString("base64"));
  assert.ok(red > 300, `${red} pixels`);
});

test("a picture saved just after a change is the new one, under a name of its own", async () => {
  const page = await sharing(`${LOCAL}?view=learn&strategy=dijkstra&x=1&y=50&n=1&step=3`);
  await page.locator("img.preview").waitFor();
  const saveAfter = (settings) =>
    downloaded(page, () =>
      page.locator("min-ops").evaluate(async (widget, settings) => {
        Object.assign(widget, settings);
        await new Promise((next) => setTimeout(next));
        [...widget.shadowRoot.querySelectorAll("button")].find((one) => /SVG/.test(one.textContent)).click();
      }, settings),
    );
  const { name, content } = await saveAfter({ y: 1_000_000, step: 4 });
  assert.equal(name, "minops-dijkstra-1-1000000-1-costs-1-2-5-step-4.svg");
  assert.match(String(content), /y = 1,000,000, n = 1 · costs 1, 2, 5.* · step 4 of/);
  assert.equal((await saveAfter({ view: "solve", path: 7 })).name, "minops-1-1000000-1-path-8.svg");
  const map = await saveAfter({ map: 1 });
  assert.deepEqual([map.name, String(map.content).includes(">27<")], ["minops-1-1000000-1-path-8-map.svg", true]);
});
