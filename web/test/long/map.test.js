import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../support/browser.js";

/** Runs in the page, and measures what is really drawn. It gives null for an input that has no map. */
async function faultsOfMap([x, y, n]) {
  const widget = Object.assign(document.querySelector("min-ops"), { x, y, n });
  await widget.updateComplete;
  for (const view of ["minops-solve-view", "minops-map"]) await widget.shadowRoot.querySelector(view)?.updateComplete;
  const svg = widget.shadowRoot.querySelector("minops-map svg");
  if (!svg) return null;
  // The fields of SVG's own objects are slow to read.
  const plain = ({ x, y, width, height }) => ({ x, y, width, height });
  const holds = (box, { x, y }) =>
    x > box.x + 3 && x < box.x + box.width - 3 && y > box.y + 3 && y < box.y + box.height - 3;
  const values = [...svg.querySelectorAll(".map-node rect, text[text-anchor=end]")].map((one) => [
    one,
    plain(one.getBBox()),
  ]);
  // The first three are the legend's.
  const edges = [...svg.querySelectorAll(".rails path:first-child")].slice(3);
  const points = edges.flatMap((edge) => {
    const length = edge.getTotalLength();
    return Array.from({ length: 15 }, (_, i) => plain(edge.getPointAtLength((length * (i + 1)) / 16)));
  });
  const crossed = values.filter(([, box]) => points.some((point) => holds(box, point)));
  const frame = svg.viewBox.baseVal;
  const cut = [...svg.querySelectorAll("text")].filter((text) => {
    const { x, y, width, height } = text.getBBox();
    return x < 0 || x + width > frame.width || y + height > frame.height;
  });
  return [
    ...crossed.map(([one]) => `crossed: ${(one.closest(".map-node") ?? one).textContent}`),
    ...cut.map((text) => `cut off: ${text.textContent}`),
  ];
}

test("no edge passes through a value, and no text is cut off", async () => {
  let seed = 23n;
  const upTo = (most) => {
    seed = (seed * 6364136223846793005n + 1442695040888963407n) % 2n ** 64n;
    return 1n + ((seed >> 4n) % BigInt(most));
  };
  const inputs = [
    [2, 47, 3],
    [1, 1e18, 1],
    [1, 933119, 1],
    [100001, 660000, 1],
  ];
  for (let i = 0; i < 240; i++) {
    const [x, n] = [upTo(i % 5 ? 12 : 3000), upTo(4)];
    inputs.push([x, x + n * upTo([100, 10_000, 300_000, 2e17][i % 4]), n]);
  }
  for (const width of [320, 390, 1280]) {
    const page = await open("?map=1&x=2&y=47&n=3", { viewport: { width, height: 720 } });
    await page.locator(".map-node").first().waitFor();
    let maps = 0;
    for (const input of inputs) {
      const faults = await page.evaluate(faultsOfMap, input.map(String));
      if (faults) maps++;
      assert.deepEqual(faults ?? [], [], `${input} at ${width} px`);
    }
    assert.ok(maps > 80, `only ${maps} maps`);
  }
});
