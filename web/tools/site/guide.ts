// The guide: one structure, web/static/guide/page.html, filled with the text of each language.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inLanguage } from "../../src/learn/solutions/comments.ts";
import { highlighted } from "../../src/learn/solutions/highlight.ts";
import { GUIDES } from "../../src/ui/guide.ts";
import { root, type Site } from "../project.ts";
import { page, preview, readStatic } from "./pages.ts";

type Language = keyof typeof GUIDES;

const SOLUTIONS = { Python: "solution.py", Java: "Solution.java", "C++": "solution.cpp", JavaScript: "solution.js" };

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function solutionIn(name: string, file: string, language: Language): string {
  const source = readFileSync(join(root, "web", "src", "learn", "solutions", "bfs", file), "utf8");
  const code = highlighted(inLanguage(source, language))
    .map(([text, colour]) => `<span style="color:var(--${colour})">${escaped(text)}</span>`)
    .join("");
  return `<figure data-language="${name}"><figcaption>${name}</figcaption><pre tabindex="0">${code}</pre></figure>`;
}

/** In a language's file, a comment names the text that follows it. */
function textsIn(language: Language): Record<string, string> {
  const texts = readStatic(`guide/${language}.html`).matchAll(/<!-- (\S+) -->(.*?)(?=<!--|$)/gs);
  return Object.fromEntries([...texts].map(([, name, text]) => [name, text.trim()]));
}

async function guideIn(language: Language, scripts: string, publicUrl: string): Promise<string> {
  const other = language === "ko" ? "en" : "ko";
  const solutions = Object.entries(SOLUTIONS).map(([name, file]) => solutionIn(name, file, language));
  const texts: Record<string, string> = {
    ...textsIn(language),
    lang: language,
    "other-lang": other,
    "other-page": GUIDES[other],
    solutions: solutions.join(""),
  };
  const markup = readStatic("guide/page.html").replace(/\{\{(\S+?)\}\}/g, (_, name) => {
    if (!(name in texts)) throw new Error(`guide/${language}.html has no text named ${name}.`);
    return texts[name];
  });
  const head = preview(`${texts.title} · minops`, texts.description.replaceAll("\n", " "), publicUrl);
  return page(markup, head, scripts, readStatic("guide/guide.css"));
}

export async function guidePages(buildId: string, script: string, publicUrl: string): Promise<Site> {
  const scripts = `<script>${script}</script><script src="minops-element.js?v=${buildId}" async></script>`;
  return {
    [GUIDES.ko]: await guideIn("ko", scripts, publicUrl),
    [GUIDES.en]: await guideIn("en", scripts, publicUrl),
  };
}
