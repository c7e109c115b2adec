// Reads the host page's language and colours, and notices when they change.

import type { Theme } from "../draw/palette.ts";
import { browserLanguage, type Language, languageOf } from "../language/language.ts";
import { type OwnWindow, until } from "../ui/connection.ts";

function* ancestors(element: Element): Generator<Element> {
  // By node type, since instanceof fails in another window's document.
  for (let node = element.parentNode; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    if (node.nodeType === Node.ELEMENT_NODE) yield node as Element;
  }
}

export function hostLanguage(element: Element): Language {
  for (const ancestor of ancestors(element)) {
    const tag = ancestor.getAttribute("lang");
    if (tag) return languageOf(tag) ?? "en";
  }
  return browserLanguage();
}

/** Goes by what is painted behind the widget, not by the reader's system. */
export function hostTheme(element: Element): Theme {
  for (const ancestor of ancestors(element)) {
    const style = getComputedStyle(ancestor);
    const { light, opaque } = sample(style.backgroundColor);
    if (opaque) return light ? "light" : "dark";
    if (style.backgroundImage !== "none") break;
  }
  // Over an image or the bare canvas, the colour of the text tells.
  return sample(getComputedStyle(element.parentElement ?? element).color).light ? "dark" : "light";
}

let pixel: CanvasRenderingContext2D | null | undefined;

function sample(colour: string): { light: boolean; opaque: boolean } {
  const [red, green, blue, alpha = 1] = /^rgb/.test(colour)
    ? (colour.match(/[\d.]+/g) ?? []).map(Number)
    : paintedAs(colour);
  return { light: 0.3 * red + 0.59 * green + 0.11 * blue > 128, opaque: alpha > 0.5 };
}

/** For oklch() and its kin, which computed styles leave as they are. */
function paintedAs(colour: string): number[] {
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return [0, 0, 0, 0];
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** Calls back, until the signal ends it, whenever the two readings may have changed. */
export function watchSurroundings(element: Element, view: OwnWindow, changed: () => void, signal: AbortSignal): void {
  const observer = until(signal, new view.MutationObserver(changed));
  for (const ancestor of ancestors(element)) observer.observe(ancestor, { attributes: true });
  view.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  // A theme switch may fade in, or come with a style sheet of its own.
  view.document.addEventListener("transitionend", (event) => (event.target as Node).contains(element) && changed(), {
    signal,
  });
  view.document.addEventListener("load", (event) => event.target instanceof view.HTMLLinkElement && changed(), {
    signal,
    capture: true,
  });
}
