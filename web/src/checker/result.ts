// A report as `check` returns it, and as the event minops-check carries it.

import type { CheckResult, Finding } from "../../types/minops-check.js";
import type { Account } from "./account.ts";
import { complaintOf, isFailure, isOverAllocated, NOTE_CODES, type Report, slipOf, verdictOf } from "./model.ts";
import { obstacles } from "./obstacles.ts";
import type { Result } from "./one-input.ts";
import { slipText } from "./slips/wording.ts";

/** A plain sentence goes before the compiler's words. A runtime's words for an unknown name need none. */
export function messageOf(finding: Report | Exclude<Result, { verdict: "pass" }>): string | undefined {
  const { message } = complaintOf(finding);
  const slip = slipOf(finding);
  if (!slip || (finding.verdict === "crash" && slip.kind === "unknown-name")) return message;
  const sentence = slipText(slip, "en");
  return message && !isOverAllocated(finding) ? `${sentence}\n${message}` : sentence;
}

function findingOf(account: Account): Finding {
  const { code, line } = account;
  if (code !== "missed-move") return { code, ...(line && { line }) };
  const { op, from, to } = account.move;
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
  const { account, cause, fix } = isFailure(report) ? report : {};
  return {
    verdict: verdictOf(report),
    language,
    complete,
    ...(testCase && { input: [testCase[0], testCase[1], testCase[2]], expected: testCase[3] }),
    ...(report.verdict === "wrong" && { got: report.got }),
    ...(message && { message }),
    ...(line && { line }),
    ...(account && { finding: findingOf(account) }),
    ...(cause && { cause: { code: cause.id, ...(cause.line && { line: cause.line }) } }),
    ...(fix && { fix }),
    ...noted,
  };
}
