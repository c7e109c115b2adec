// The code that a link or an embed opens Check with.

import { type Language, type Screen, storedPreferences } from "#kit";
import type { LanguageId } from "../checker/index.ts";
import { LANGUAGE_IDS, LANGUAGES } from "../checker/index.ts";
import { hashOf } from "./hash.ts";

export interface Starter {
  /** In an embed it is where the reader's own code starts. In the app it has a tab of its own, beside that code. */
  tab: string;
  code: string;
  language?: LanguageId;
  /** For the samples, and for code that is not written yet: the reader's choice for the whole site, or the host's. */
  preferred?: LanguageId;
  /** That of the skeleton's comments. */
  spoken?: Language;
}

function languageNamed(text?: string | null): LanguageId | undefined {
  const name = text?.trim().toLowerCase();
  return LANGUAGE_IDS.find((id) => name === id || name === LANGUAGES[id].name.toLowerCase());
}

export function starterOf({ isApp, settings, hides, language: spoken }: Screen): Starter {
  // The editor ends every line alike.
  const code = settings.code?.replace(/\r\n?/g, "\n") ?? "";
  const language = languageNamed(settings["code-language"]);
  const preferred = isApp ? languageNamed(storedPreferences().codeLanguage) : hides("language") ? language : undefined;
  // Edits are stored under the tab's name, so each link's code has its own.
  return { tab: isApp && code ? `link/${hashOf(code)}` : "own", code, language, preferred, spoken };
}
