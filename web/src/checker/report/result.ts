// A report as `check` returns it, and as the event minops-check carries it.

import type { CheckResult, NoteCode } from "../../../types/minops-check.js";
import type { Finding } from "./finding.ts";
import { obstacles } from "./obstacles.ts";
import { complaintOf, isFailure, isOverAllocated, type Report, type Result, slipOf, verdictOf } from "./report.ts";
import { overrunText, slipText } from "./slip-text.ts";

/** A plain sentence goes before the compiler's words. A runtime's words for an unknown name need none. */
export function messageOf(judgement: Report | Exclude<Result, { verdict: "pass" }>): string | undefined {
  const { message } = complaintOf(judgement);
  const slip = slipOf(judgement);
  if ("overrun" in judgement && judgement.overrun) return `${overrunText(judgement.overrun, "en")}\n${message}`;
  if (!slip || (judgement.verdict === "crash" && slip.kind === "unknown-name")) return message;
  const sentence = slipText(slip, "en");
  return message && !isOverAllocated(judgement) ? `${sentence}\n${message}` : sentence;
}

const noteCodeOf = (reason: string): NoteCode =>
  reason === "include" ? "missing-include" : reason === "input" ? "reads-input" : "not-portable";

function publicFinding(finding: Finding): CheckResult["finding"] {
  const { code, line } = finding;
  if (code !== "missed-move") return { code, ...(line && { line }) };
  const { op, from, to } = finding.move;
  return { code, move: { op, from, to }, ...(line && { line }) };
}

/** A field with no value is left out, but for a `got` that is undefined. */
export function resultOf(report: Report, language: CheckResult["language"]): CheckResult {
  const listed = report.notes?.map(({ reason, line }) => ({ code: noteCodeOf(reason), line })) ?? [];
  // Two headers may be missing for one line.
  const notes = [...new Map(listed.map((note) => [`${note.code} ${note.line}`, note])).values()];
  const [message, testCase] = [messageOf(report), report.verdict === "undecided" ? undefined : report.testCase];
  const obstacle = report.verdict === "undecided" && obstacles.en[report.obstacle] + (message ? ` (${message})` : "");
  const { approach, finding, cause, fix } = isFailure(report) ? report : {};
  const result: CheckResult = {
    verdict: verdictOf(report),
    language,
    complete: report.complete && !obstacle,
    input: testCase && [testCase[0], testCase[1], testCase[2]],
    expected: testCase?.[3],
    got: report.verdict === "wrong" ? report.got : undefined,
    message: obstacle || message || undefined,
    line: complaintOf(report).line || undefined,
    approach: approach && { code: approach.code },
    finding: finding && publicFinding(finding),
    cause: cause && { code: cause.id, ...(cause.line && { line: cause.line }) },
    fix,
    notes: notes.length > 0 ? notes : undefined,
  };
  for (const [key, value] of Object.entries(result))
    if (value === undefined && !(key === "got" && report.verdict === "wrong")) Reflect.deleteProperty(result, key);
  return result;
}
