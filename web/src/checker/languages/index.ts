import { isTooLarge, tidy } from "../source/tidy.ts";
import { cpp } from "./cpp/index.ts";
import { java } from "./java/index.ts";
import { javascript } from "./javascript/index.ts";
import { python } from "./python/index.ts";

/** In the order in which their signs are tried. TypeScript counts as JavaScript. */
export const LANGUAGES = { javascript, python, cpp, java };

export type LanguageId = keyof typeof LANGUAGES;
export type SourceLanguage = LanguageId | "other";

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];
export const isLanguageId = (id: unknown): id is LanguageId => LANGUAGE_IDS.includes(id as LanguageId);

/** Go, Swift, Kotlin and Rust; C#; Scala; Ruby. Some of them import from Java, or write def. */
const OTHER = /\b(?:func|fun|fn) +solution *\(|^[ \t]*using +System\b|^[ \t]*object +\w+ *\{|^end$/m;

/** The first language of the table is also the one for text that shows none. */
export function languageOfPaste(pasted: string): SourceLanguage {
  // A port often keeps the original in a comment.
  const code = (isTooLarge(pasted) ? "" : tidy(pasted))
    .replace(/\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|'''[\s\S]*?'''/g, "")
    .replace(/^[ \t]*\/\/.*$/gm, "");
  const [first] = LANGUAGE_IDS;
  const signed = LANGUAGE_IDS.find((id) => LANGUAGES[id].sign.test(code));
  if (signed !== first && OTHER.test(code)) return "other";
  return signed ?? LANGUAGE_IDS.find((id) => LANGUAGES[id].hint?.test(code)) ?? first;
}
