import type { Go, Language } from "#kit";
import { suspectsIn } from "../checker/causes/counting.ts";
import { CAUSES } from "../checker/causes/index.ts";
import type { Code } from "../checker/languages/language.ts";
import { complaintOf, isFailure, type Report } from "../checker/model.ts";
import type { Mark } from "./editor.ts";
import { countText } from "./report/cause.ts";
import { text as causeText } from "./report/cause-text.ts";
import { text } from "./text.ts";

/** The line to edit, and the line that failed if that is another. */
export function marksOf(report: Report, language: Language): Mark[] {
  const { line, message } = complaintOf(report);
  const cause = isFailure(report) ? report.cause : undefined;
  const failing = line && line !== cause?.line ? [{ line, note: message ?? text[language].failedHere }] : [];
  if (!cause?.line) return failing;
  return [{ line: cause.line, note: countText(cause.count, language) || CAUSES[cause.id][language].title }, ...failing];
}

/** Where a language cannot be measured here, what is often slow is marked as soon as it is pasted. */
export function suspicionsIn(go: Go, code: Code, language: Language): Mark[] {
  const { suspicion } = causeText[language];
  return suspectsIn(code, go.limits()).map(({ habit, line }) => ({
    line,
    note: suspicion(CAUSES[habit][language].title),
  }));
}
