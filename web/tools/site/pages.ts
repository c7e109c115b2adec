import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FONT, palettes, type Theme } from "../../src/draw/palette.ts";
import { root } from "../project.ts";
import { minifyCss } from "./bundle.ts";

const read = (file: string): string => readFileSync(join(root, "web", "static", file), "utf8");

function themeVariables(theme: Theme): string {
  const colours = Object.entries({ ...palettes[theme], page: theme === "light" ? "#eef0f8" : "#0f121c" });
  return `color-scheme:${theme};${colours.map(([name, colour]) => `--${name}:${colour}`).join(";")}`;
}

async function page(head: string, app: string): Promise<string> {
  const css = await minifyCss(`
    :root{--font:${FONT};${themeVariables("light")}}
    :root[data-theme=dark]{${themeVariables("dark")}}
    @media (prefers-color-scheme:dark){:root:not([data-theme=light]){${themeVariables("dark")}}}
    ${read("page.css")}`);
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("icon.svg").trim())}" />`;
  return read("index.html")
    .replace("<!-- head -->", () => `${icon}<style>${css}</style>${head}`)
    .replace("<!-- app -->", () => app);
}

export function indexPage(buildId: string): Promise<string> {
  // The engine starts to download at once, but behind the small script that shows the form.
  const preload = `<link rel="preload" as="script" fetchpriority="low" href="minops-engine.part.js?v=${buildId}" />`;
  return page(preload, `<script src="minops-app.js?v=${buildId}"></script>`);
}

export function offlinePage(script: string, notices: string): Promise<string> {
  // Either sequence would change where the HTML parser ends the script.
  const inline = script.replace(/<(?=\/?script|!--)/gi, "\\x3c");
  // The notices go first, because the page saves only what precedes the end of its script.
  return page("", `<!--\n${notices.replace(/--+/g, "-")}\n-->\n<script>${inline}</script>`);
}
