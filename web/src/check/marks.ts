import type { Language } from "#kit";
import type { Report } from "../checker/index.ts";
import { complaintOf, inForm, isFailure, slipOf, slipText } from "../checker/index.ts";
import type { Mark } from "./editor.ts";
import { countText } from "./report/cause.ts";
import { text as causeText } from "./report/cause-text.ts";
import { findingNote, wasteNote } from "./report/finding.ts";
import { noteTitle } from "./report/notes.ts";
import { text } from "./text.ts";

/** The line to edit, the lines that a run points at, and the other lines that have a note. */
export function marksOf(report: Report, language: Language): Mark[] {
  const { line, message } = complaintOf(report);
  const { finding, waste, cause, fixLine, partialFix } = isFailure(report) ? report : {};
  const slip = slipOf(report);
  const marks = [
    { line: slip?.line, note: slip && slipText(slip, language).replaceAll("`", "") },
    {
      line: cause?.line,
      note: cause && (countText(cause.count, language) || inForm(cause.id, cause.form)[language].title),
    },
    { line, note: message || text[language].failedHere },
    { line: finding?.line, note: finding && findingNote(finding, language) },
    { line: waste?.code === "repeats" && cause ? undefined : waste?.line, note: waste && wasteNote(waste, language) },
    { line: fixLine, note: causeText[language].mendable },
    { line: partialFix?.line, note: causeText[language].partialTitle },
    ...(report.notes ?? []).map((note) => ({ line: note.line, note: noteTitle(note, language) })),
  ];
  return marks.filter(
    (mark, i): mark is Mark => !!mark.line && marks.findIndex((other) => other.line === mark.line) === i,
  );
}
