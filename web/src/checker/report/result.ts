// A report as `check` returns it, and as the event minops-check carries it.

import type { CheckResult } from "../../../types/minops-check.js";
import type { Finding } from "./finding.ts";
import { obstacles } from "./obstacles.ts";
import {
  complaintOf,
  isFailure,
  isOverAllocated,
  NOTE_CODES,
  type Report,
  type Result,
  slipOf,
  verdictOf,
} from "./report.ts";
import { slipText } from "./slip-text.ts";

/** A plain sentence goes before the compiler's words. A runtime's words for an unknown name need none. */
export function messageOf(judgement: Report | Exclude<Result, { verdict: "pass" }>): string | undefined {
  const { message } = complaintOf(judgement);
  const slip = slipOf(judgement);
  if (!slip || (judgement.verdict === "crash" && slip.kind === "unknown-name")) return message;
  const sentence = slipText(slip, "en");
  return message && !isOverAllocated(judgement) ? `${sentence}\n${message}` : sentence;
}

function publicFinding(finding: Finding): CheckResult["finding"] {
  const { code, line } = finding;
  if (code !== "missed-move") return { code, ...(line && { line }) };
  const { op, from, to } = finding.move;
  return { code, move: { op, from, to }, ...(line && { line }) };
}

export function resultOf(report: Report, language: CheckResult["language"]): CheckResult {
  const { complete, testCase } = report;
  const listed = report.notes?.map(({ reason, line }) => ({ code: NOTE_CODES[reason], line })) ?? [];
  // Two headers may be missing for one line.
  const notes = [...new Map(listed.map((note) => [`${note.code} ${note.line}`, note])).values()];
  const noted = notes.length > 0 && { notes };
  const [message, line] = [messageOf(report), complaintOf(report).line];
  if (report.verdict === "undecided") {
    const reason = obstacles.en[report.obstacle] + (message ? ` (${message})` : "");
    return { verdict: "undecided", language, complete: false, message: reason, ...(line && { line }), ...noted };
  }
  const { finding, cause, fix } = isFailure(report) ? report : {};
  return {
    verdict: verdictOf(report),
    language,
    complete,
    ...(testCase && { input: [testCase[0], testCase[1], testCase[2]], expected: testCase[3] }),
    ...(report.verdict === "wrong" && { got: report.got }),
    ...(message && { message }),
    ...(line && { line }),
    ...(finding && { judgement: publicFinding(finding) }),
    ...(cause && { cause: { code: cause.id, ...(cause.line && { line: cause.line }) } }),
    ...(fix && { fix }),
    ...noted,
  };
}
