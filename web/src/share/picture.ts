import { box, FONT, label, palettes, render, type Still, svg, type Theme, textWidth } from "#kit";

const CONTENT_WIDTH = 640;
const PADDING = 28;
const HEADING_HEIGHT = 68;
/** The largest canvas that iPhones draw. */
const MOST_PIXELS = 16_000_000;

export interface Picture {
  markup: string;
  width: number;
  height: number;
}

/** A drawing on its own card, with fixed colours, so that it reads on any background. `like` gives it its size. */
export function makePicture({ draw, title, subtitle, alt }: Still, theme: Theme, like?: Picture): Picture {
  // Words are narrower than the digits that the estimate allows for.
  const subtitleWidth = Math.max(
    ...subtitle.split(" · ").map((part) => textWidth(part, 14) + 60),
    0.8 * textWidth(subtitle, 14),
  );
  const room = Math.max(CONTENT_WIDTH, subtitleWidth);
  const drawing = draw(room);
  const width = like?.width ?? Math.ceil(Math.max(drawing.width, textWidth(title, 20), subtitleWidth)) + 2 * PADDING;
  const height = like?.height ?? Math.ceil(drawing.height) + HEADING_HEIGHT + 2 * PADDING;
  const root = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  for (const [name, value] of Object.entries({
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": FONT,
  })) {
    root.setAttribute(name, String(value));
  }
  render(
    svg`<title>${alt}</title>
      ${box({ x: width / 2, y: height / 2 }, width - 2, height - 2, { fill: "panel", radius: 18 })}
      ${label({ x: PADDING, y: PADDING + 10 }, title, { size: 20, weight: 700, anchor: "start" })}
      ${label({ x: PADDING, y: PADDING + 37 }, subtitle, { size: 14, weight: 500, colour: "muted", anchor: "start" })}
      ${label({ x: width - 16, y: height - 15 }, "minops", { size: 10, colour: "muted", anchor: "end" })}
      <g transform="translate(${(width - drawing.width) / 2} ${PADDING + HEADING_HEIGHT})">${drawing.body}</g>`,
    root,
  );
  const colours: Record<string, string> = palettes[theme];
  const markup = new XMLSerializer()
    .serializeToString(root)
    .replace(/<!--.*?-->/g, "")
    .replace(/ class="[^"]*"/g, "")
    .replace(/>\s+</g, "><")
    .replace(/var\(--(\w+)\)/g, (_, name: string) => colours[name]);
  return { markup, width, height };
}

export function pictureUrl({ markup }: Picture): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(markup)}`;
}

export const toSvg = ({ markup }: Picture): Blob => new Blob([markup], { type: "image/svg+xml" });

/** With a theme, the card's corners are filled, as a GIF has no soft edges. */
export async function toCanvas(picture: Picture, scale: number, theme?: Theme): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = pictureUrl(picture);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = picture.width * scale;
  canvas.height = picture.height * scale;
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = theme ? palettes[theme].panel : "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function toPng(picture: Picture): Promise<Blob> {
  const canvas = await toCanvas(picture, Math.min(2, Math.sqrt(MOST_PIXELS / (picture.width * picture.height))));
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}
