import { GIFEncoder, nearestColorIndex } from "gifenc";
import { type Exhibit, palettes, type Theme } from "#kit";
import { makePicture, toCanvas } from "./picture.ts";

const FRAME_MS = 650;
const LAST_FRAME_MS = 3000;
const SCALE = 1.5;
/** So that encoding one frame never holds the page up. */
const MOST_PIXELS = 900_000;
/** The edge of a letter or a line is its colour in this many strengths. */
const SHADES = 8;

/** Each frame holds only the pixels that changed. Rejects when the signal ends. */
export async function toGif(
  film: Exhibit["film"],
  theme: Theme,
  signal: AbortSignal,
  progress: (share: number) => void = () => {},
): Promise<Blob> {
  // All frames must have one size, and the last has the longest heading.
  const last = makePicture(await film.at(film.count - 1, signal), theme);
  const scale = Math.max(1, Math.min(SCALE, Math.sqrt(MOST_PIXELS / (last.width * last.height))));
  const frameOf = async (index: number): Promise<ImageData> => {
    const canvas = await toCanvas(makePicture(await film.at(index, signal), theme, last), scale, theme);
    await new Promise((nextTask) => setTimeout(nextTask));
    signal.throwIfAborted();
    return (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height);
  };
  const palette = paletteOf(theme);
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

/** Every colour of the theme, however seldom it is drawn, and its shades on both grounds. */
function paletteOf(theme: Theme): number[][] {
  const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const { background, panel, ...others } = palettes[theme];
  const [grounds, inks] = [[background, panel].map(channelsOf), Object.values(others).map(channelsOf)];
  const shadesOf = (ink: number[], ground: number[]): number[][] =>
    Array.from({ length: SHADES - 1 }, (_, i) =>
      ink.map((channel, at) => Math.round(ground[at] + ((channel - ground[at]) * (i + 1)) / SHADES)),
    );
  return [...grounds, ...inks, ...grounds.flatMap((ground) => inks.flatMap((ink) => shadesOf(ink, ground)))];
}
