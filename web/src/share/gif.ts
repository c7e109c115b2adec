import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Exhibit, Theme } from "#kit";
import { makePicture, toCanvas } from "./picture.ts";

const FRAME_MS = 650;
const LAST_FRAME_MS = 3000;
const SCALE = 1.5;
/** So that encoding one frame never holds the page up. */
const MOST_PIXELS = 900_000;
const COLOURS = 127;

/** Each frame holds only the pixels that changed. Rejects when the signal ends. */
export async function toGif(
  film: Exhibit["film"],
  theme: Theme,
  signal: AbortSignal,
  progress: (share: number) => void = () => {},
): Promise<Blob> {
  const frameOf = async (index: number): Promise<ImageData> => {
    const picture = makePicture(await film.at(index, signal), theme);
    const canvas = await toCanvas(
      picture,
      Math.max(1, Math.min(SCALE, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)))),
      theme,
    );
    await new Promise((nextTask) => setTimeout(nextTask));
    signal.throwIfAborted();
    return (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height);
  };
  const samples = [await frameOf(film.count - 1), await frameOf(film.count >> 1)];
  const palette = quantize(sampled(samples), COLOURS);
  const unchanged = palette.length;
  const indexes = new Map<number, number>();
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (let i = 0; i < film.count; i++) {
    const { data, width, height } = await frameOf(i);
    const pixels = new Uint32Array(data.buffer);
    const indexed = new Uint8Array(pixels.length).fill(unchanged);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at];
      if (pixel === before?.[at]) continue;
      const index =
        indexes.get(pixel) ?? nearestColorIndex(palette, [data[4 * at], data[4 * at + 1], data[4 * at + 2]]);
      indexes.set(pixel, index);
      indexed[at] = index;
    }
    const delay = i === film.count - 1 ? LAST_FRAME_MS : FRAME_MS;
    gif.writeFrame(indexed, width, height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay,
      transparent: i > 0,
      transparentIndex: unchanged,
      dispose: 1,
    });
    before = pixels;
    progress((i + 1) / film.count);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/** Each colour once, with its commonest ones repeated, since weighing a million pixels takes too long. */
function sampled(frames: ImageData[]): Uint8Array {
  const counts = new Map<number, number>();
  for (const { data } of frames) {
    const pixels = new Uint32Array(data.buffer);
    for (let at = 0; at < pixels.length; at += 3) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
  }
  const colours = [...counts].flatMap(([pixel, count]) => Array<number>(Math.min(count, 400)).fill(pixel));
  return new Uint8Array(Uint32Array.from(colours).buffer);
}
