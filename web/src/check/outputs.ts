// Earlier releases stored what the judge printed for a test program. Each such entry becomes an earlier version.

import type { Store } from "#kit";
import type { LanguageId } from "../checker/index.ts";
import { isLanguageId } from "../checker/index.ts";
import { hashOf } from "./hash.ts";
import { OUTPUTS } from "./storage.ts";

function asComment(output: string, language: unknown): string {
  // Java reads \u as an escape even in a comment, unless its backslash is doubled.
  const harmless = language === "java" ? output.replace(/(?<!\\)(?:\\\\)*\\u/g, "\\$&") : output;
  const lines = harmless.trimEnd().split(/\r\n?|\n/);
  return lines.map((line) => `${language === "python" ? "#" : "//"} ${line}\n`).join("");
}

/** Each is its code, then its output as a comment. Its name follows from that, so two tabs make one version of it. */
export function versionsOfOutputs(store: Store): Record<string, string> {
  const versions = Object.values(store.read(OUTPUTS)).flatMap((entry) => {
    const { output, text, language } = Object(entry);
    if (typeof output !== "string" || typeof text !== "string") return [];
    const version = `${text.trimEnd()}\n\n${asComment(output, language)}`;
    return [[`output/${language}/${hashOf(version)}`, version]];
  });
  return Object.fromEntries(versions);
}

/** For the name of such a version, the language that its code was run in. */
export function languageOfOutput(name: string): LanguageId | undefined {
  const [kind, language] = name.split("/");
  return kind === "output" && isLanguageId(language) ? language : undefined;
}
