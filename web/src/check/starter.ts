// The code that a link or an embed opens Check with.

import type { Screen } from "#kit";
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from "../checker/languages/index.ts";
import { hashOf } from "../checker/source/hash.ts";

export interface Starter {
  /** In an embed it is where the reader's own code starts. In the app it has a tab of its own, beside that code. */
  tab: string;
  code: string;
  language?: LanguageId;
}

export function starterOf({ isApp, settings }: Screen): Starter {
  // The editor ends every line alike.
  const code = settings.code?.replace(/\r\n?/g, "\n") ?? "";
  const name = settings["code-language"]?.trim().toLowerCase();
  const language = LANGUAGE_IDS.find((id) => name === id || name === LANGUAGES[id].name.toLowerCase());
  // Edits are stored under the tab's name, so each link's code has its own.
  return { tab: isApp && code ? `link/${hashOf(code)}` : "own", code, language };
}
