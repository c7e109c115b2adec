import { FONT, palettes } from "../draw/palette.ts";
import solveStyles from "../solve/solve.css?text";
import baseStyles from "./element.css?text";
import formStyles from "./form.css?text";

const themes = Object.entries(palettes).map(([theme, palette]) => {
  const colours = Object.entries(palette).map(([name, colour]) => `--${name}:var(--minops-${name},${colour})`);
  return `.widget.${theme}{color-scheme:${theme};--font:var(--minops-font,${FONT});${colours.join(";")}}`;
});
const ownStyles = baseStyles + formStyles + themes.join("") + solveStyles;

/** Constructed sheets pass a strict style-src policy. Widgets share them, but only within one document. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Gives the root the element's own styles and these. A move to another document takes them away again. */
export function adoptStyles(root: ShadowRoot, more: string[]): void {
  const { ownerDocument: page } = root;
  if (!page.defaultView) return;
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  sheets.set(page, known);
  for (const css of [ownStyles, ...more]) {
    let sheet = known.get(css);
    if (!sheet) {
      sheet = new page.defaultView.CSSStyleSheet();
      sheet.replaceSync(css);
      known.set(css, sheet);
    }
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
