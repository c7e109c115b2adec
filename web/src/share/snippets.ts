import {
  addressWith,
  answerText,
  inFull,
  type Language,
  type Patch,
  problemText,
  resultText,
  type Solved,
  settingEntries,
} from "#kit";

export interface Site {
  page: string;
  /** Undefined where the page has no neighbours, as with the offline file. */
  script?: string;
  /** False when only the author's own computer can open it. */
  reachable: boolean;
}

export function findSite(here: URL): Site {
  const local =
    !here.protocol.startsWith("http") || /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost\.?)$/.test(here.hostname);
  const page = local && PUBLIC_URL ? PUBLIC_URL : here.href;
  const folder = IS_OFFLINE_FILE ? PUBLIC_URL : page;
  return {
    page,
    script: folder ? new URL("minops-element.js", folder).href : undefined,
    reachable: !local || PUBLIC_URL !== "",
  };
}

/** It also escapes a brace that would start a template in Hugo, Jekyll or Vue. */
const escapedText = (text: string): string =>
  text.replace(/[&<>]|\{(?=[{%])/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

/** For an attribute on one line. */
const escaped = (text: string): string =>
  escapedText(text).replace(/["'\r\n\t]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** With blank lines around it, Markdown takes either form for a block of its own. */
function codeBlock(code: string, language: string, isFenced: boolean): string {
  const fence = "`".repeat(Math.max(3, ...(code.match(/`+/g) ?? []).map(({ length }) => length + 1)));
  if (isFenced) return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
  return `\n\n<pre><code class="language-${language}">${escapedText(code)}\n</code></pre>\n\n`;
}

/** The element follows its screen's language and colours, so the snippet sets neither. */
export function elementSnippet(site: Site, settings: Patch, fallback: string, isFenced: boolean): string {
  const { code, "code-language": language, ...others } = settings;
  const attributes = settingEntries({ ...others, lang: null, theme: null }).map(
    ([name, value]) => ` ${name}="${escaped(value)}"`,
  );
  const link = `<a href="${escaped(addressWith(site.page, inFull(others)))}">${escaped(fallback)}</a>`;
  const content = code ? codeBlock(code, language ?? "text", isFenced) : link;
  const script = `<script src="${escaped(site.script ?? "")}" async></script>`;
  return `${script}\n<min-ops${attributes.join("")}>${content}</min-ops>`;
}

export function iframeSnippet(site: Site, settings: Patch, title: string, height: number): string {
  const source = escaped(addressWith(site.page, settings, true));
  return (
    `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${height}" style="border:1px ` +
    `solid #8884;border-radius:12px" loading="lazy" allow="clipboard-write" allowfullscreen></iframe>`
  );
}

export function plainText(solved: Solved, language: Language): string {
  return `${problemText(solved)}\n${answerText(solved, language)}\n${resultText(solved, language)}`;
}

export function markdown(solved: Solved, language: Language, link: string | undefined): string {
  const result = resultText(solved, language);
  const parts = [
    `**${answerText(solved, language)}** (${problemText(solved)})`,
    solved.reason ? result : `\`${result}\``,
  ];
  if (link) parts.push(`[minops](<${link}>)`);
  return parts.join("\n\n");
}
