import type { Go, Language } from "#kit";
import { suspectsIn } from "../checker/causes/counting.ts";
import { CAUSES } from "../checker/causes/index.ts";
import type { Code } from "../checker/languages/language.ts";
import { complaintOf, isFailure, type Report } from "../checker/model.ts";
import type { Mark } from "./editor.ts";
import { countText } from "./report/cause.ts";
import { text as causeText } from "./report/cause-text.ts";
import { noteTitle } from "./report/notes.ts";
import { text } from "./text.ts";

/** The line to edit, the line that failed if that is another, and the other lines that have a note. */
export function marksOf(report: Report, language: Language): Mark[] {
  const { line, message } = complaintOf(report);
  const { cause, fixLine } = isFailure(report) ? report : {};
  const marks = [
    { line: cause?.line, note: cause && (countText(cause.count, language) || CAUSES[cause.id][language].title) },
    { line, note: message ?? text[language].failedHere },
    { line: fixLine, note: causeText[language].mendable },
    ...(report.notes ?? []).map((note) => ({ line: note.line, note: noteTitle(note, language) })),
  ];
  return marks.filter(
    (mark, i): mark is Mark => !!mark.line && marks.findIndex((other) => other.line === mark.line) === i,
  );
}

/** Where a language cannot be measured here, what is often slow is marked as soon as it is pasted. */
export function suspicionsIn(go: Go, code: Code, language: Language): Mark[] {
  const { suspicion } = causeText[language];
  return suspectsIn(code, go.limits()).map(({ habit, line }) => ({
    line,
    note: suspicion(CAUSES[habit][language].title),
  }));
}
