import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FONT, palettes, type Theme } from "../../src/draw/palette.ts";
import { root } from "../project.ts";
import { minifyCss } from "./bundle.ts";

export const readStatic = (file: string): string => readFileSync(join(root, "web", "static", file), "utf8");

function themeVariables(theme: Theme): string {
  const colours = Object.entries({ ...palettes[theme], page: theme === "light" ? "#eef0f8" : "#0f121c" });
  return `color-scheme:${theme};${colours.map(([name, colour]) => `--${name}:${colour}`).join(";")}`;
}

/** What a tab, a search engine and a chat show of a page. Without `folder` there is no picture. */
export function preview(title: string, description: string, folder?: string): string {
  const image = folder === undefined ? "" : `<meta property="og:image" content="${folder}icon-512.png" />`;
  return `<title>${title}</title><meta name="description" content="${description}" />
    <meta property="og:title" content="${title}" /><meta property="og:description" content="${description}" />
    <meta property="og:type" content="website" /><meta name="twitter:card" content="summary" />${image}`;
}

export async function page(markup: string, head: string, app: string, ownCss = ""): Promise<string> {
  const css = await minifyCss(`
    :root{--font:${FONT};${themeVariables("light")}}
    :root[data-theme=dark]{${themeVariables("dark")}}
    @media (prefers-color-scheme:dark){:root:not([data-theme=light]){${themeVariables("dark")}}}
    ${readStatic("page.css")}${ownCss}`);
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(readStatic("icon.svg").trim())}" />`;
  return markup
    .replace("<!-- head -->", () => `${head}${icon}<style>${css}</style>`)
    .replace("<!-- app -->", () => app);
}

const appPreview = (folder?: string): string =>
  preview(
    "숫자 변환하기: 최단 경로, 풀이, 반례 찾기 · minops",
    "프로그래머스 154538의 답을 그림으로 보고, BFS를 배우고, 내 코드가 틀리는 입력을 찾아요. " +
      "The fewest +n, ×2 and ×3 operations from x to y, drawn and taught.",
    folder,
  );

export function indexPage(buildId: string, publicUrl: string): Promise<string> {
  // The engine starts to download at once, but behind the small script that shows the form.
  const preload = `<link rel="preload" as="script" fetchpriority="low" href="minops-engine.part.js?v=${buildId}" />`;
  const guides = `<noscript><a href="guide.html">풀이 가이드</a> <a href="guide.en.html" lang="en">Guide</a></noscript>`;
  const app = `${guides}<script src="minops-app.js?v=${buildId}"></script>`;
  return page(readStatic("index.html"), appPreview(publicUrl) + preload, app);
}

export function offlinePage(script: string, notices: string): Promise<string> {
  // Either sequence would change where the HTML parser ends the script.
  const inline = script.replace(/<(?=\/?script|!--)/gi, "\\x3c");
  // The notices go first, because the page saves only what precedes the end of its script.
  const text = notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return page(
    readStatic("index.html"),
    appPreview(),
    `<pre id="notices" hidden>${text}</pre><script>${inline}</script>`,
  );
}
