import type { Language } from "#kit";
import type { Report } from "../checker/index.ts";
import { complaintOf, inForm, isFailure, obstacles, slipOf, slipText } from "../checker/index.ts";
import type { Mark } from "./editor.ts";
import { countText } from "./report/cause.ts";
import { text as causeText } from "./report/cause-text.ts";
import { findingMark, wasteNote } from "./report/finding.ts";
import { noteTitle } from "./report/notes.ts";
import { text } from "./text.ts";

/** One line for the fault, which is the one to edit or else the one that a run points at, and each line with a note. */
export function marksOf(report: Report, language: Language): Mark[] {
  const { line, message } = complaintOf(report);
  const { finding, waste, cause, fixLine, partialFix } = isFailure(report) ? report : {};
  const obstacle = report.verdict === "undecided" && report.obstacle;
  const slip = slipOf(report);
  const fault = [
    { line: slip?.line, note: slip && slipText(slip, language).replaceAll("`", "") },
    {
      line: cause?.line,
      note: cause && (countText(cause.count, language) || inForm(cause.id, cause.form)[language].title),
    },
    { line: fixLine, note: causeText[language].mendable },
    { line, note: message || (obstacle ? obstacles[language][obstacle] : text[language].failedHere) },
    finding && findingMark(finding, language),
    { line: waste?.line, note: waste && wasteNote(waste, language) },
    { line: partialFix?.line, note: causeText[language].partialTitle },
  ].find((mark) => mark?.line);
  const notes = (report.notes ?? []).map((note) => ({ line: note.line, note: noteTitle(note, language) }));
  const marks = [fault ?? [], notes].flat();
  return marks.filter(
    (mark, i): mark is Mark => !!mark.line && marks.findIndex((other) => other.line === mark.line) === i,
  );
}
