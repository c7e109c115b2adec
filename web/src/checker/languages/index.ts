import { cpp } from "./cpp/index.ts";
import { java } from "./java/index.ts";
import { javascript } from "./javascript/index.ts";
import { python } from "./python/index.ts";

/** In the order in which their signs are tried, and in which they win a tie. TypeScript counts as JavaScript. */
export const LANGUAGES = { javascript, python, cpp, java };

export type LanguageId = keyof typeof LANGUAGES;
export type SourceLanguage = LanguageId | "other";

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];
export const isLanguageId = (id: unknown): id is LanguageId => LANGUAGE_IDS.includes(id as LanguageId);
