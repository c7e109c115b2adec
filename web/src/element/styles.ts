import { FONT, palettes } from "../draw/palette.ts";

const variables = Object.entries(palettes).map(([theme, palette]) => {
  const colours = Object.entries(palette).map(([name, colour]) => `--${name}:var(--minops-${name},${colour})`);
  return `.widget.${theme}{color-scheme:${theme};--font:var(--minops-font,${FONT});${colours.join(";")}}`;
});

export const themeStyles: string = variables.join("");

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are shared by all widgets, and pass a strict style-src policy. */
export function adopt(root: ShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
