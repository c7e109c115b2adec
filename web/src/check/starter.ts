// The code that a link or an embed opens Check with.

import type { Screen } from "#kit";
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from "../checker/languages/index.ts";

export interface Starter {
  /** In an embed it is where the reader's own code starts. In the app it has a tab of its own, beside that code. */
  tab: string;
  code: string;
  language?: LanguageId;
}

/** FNV-1a. Edits of a link's code are stored under it, so that they meet no other link's. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function starterOf({ isApp, settings }: Screen): Starter {
  // The editor ends every line alike.
  const code = settings.code?.replace(/\r\n?/g, "\n") ?? "";
  const name = settings["code-language"]?.trim().toLowerCase();
  const language = LANGUAGE_IDS.find((id) => name === id || name === LANGUAGES[id].name.toLowerCase());
  return { tab: isApp && code ? `link/${hashOf(code)}` : "own", code, language };
}
