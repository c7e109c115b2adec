import type { Language } from "#kit";
import type { Mark } from "./editor.ts";
import { countText } from "./report/cause.ts";
import { causes, text as causeText } from "./report/causes.ts";
import type { Report } from "./run/types.ts";
import { sitesOf } from "./syntax/habits.ts";
import { Syntax } from "./syntax/tree.ts";
import { text } from "./text.ts";

/** The line to edit, and the line that failed if that is another. */
export function marksOf(report: Report, language: Language): Mark[] {
  const { cause, line, message } = report;
  const failing = line && line !== cause?.line ? [{ line, note: message ?? text[language].failedHere }] : [];
  return cause?.line
    ? [{ line: cause.line, note: countText(report, language) || causes[language][cause.id][0] }, ...failing]
    : failing;
}

/** Java cannot be measured here, so what is often slow is marked as soon as it is pasted. */
export function suspicionsIn(source: string, language: Language): Mark[] {
  const sites = sitesOf(new Syntax("java", source), ["shift", "list-search", "sort"]);
  return sites.map(({ habit, line }) => ({ line, note: causeText[language].suspicion(causes[language][habit][0]) }));
}
