// Names the slip behind a compiler's or a runtime's complaint, and puts the line where a beginner should look.

import { type Code, DEFINITION, masked } from "../program/index.ts";
import type { Crash, Failure, Invalid, Judgement, Slip } from "../report/index.ts";
import { gaveNothing, invalidFor, isFailure } from "../report/index.ts";
import { blemishesIn, type Found } from "./blemishes.ts";
import { unbalanced, unended } from "./brackets.ts";
import { slipInMessage } from "./complaints.ts";

/** A first line that no language would stumble on before its parameters. */
const SOUND_HEADER = /\b(?:def|function|int|long|auto|void|Integer)\s+solution\s*[(<]|\bsolution\s*[=:]/;

const maskOf = ({ source, language }: Code): string => masked(source, language.lexicon);
const leftOpen = ({ source, language: { lexicon } }: Code): Slip | undefined =>
  unended(source, lexicon) ?? unbalanced(source, lexicon);

/** No language takes it. A name may have full-width letters or joiners, and a line of words may happen to be code. */
function isFatal({ kind, subject = "", wanted = "" }: Found): boolean {
  if (kind === "invisible") return /\p{Cc}/u.test(subject);
  return kind === "lookalike" ? /\W/.test(wanted) : ["quoting", "entity", "escape"].includes(kind);
}

/** An invisible character in that name, where it is used or where it is defined. */
function hiddenIn(name: string, source: string, blemishes: Found[]): Found | undefined {
  const words = source.split(/[\0-/:-@[-^{-~]+/);
  const spellings = words.filter((word) => word === name || word.replace(/\p{DI}/gu, "") === name);
  const characters = new Set(spellings.join(""));
  return blemishes.find(({ kind, subject = "" }) => kind === "invisible" && characters.has(subject));
}

/** The judgement with its slip, if it has one. A crash that the text itself brought about becomes invalid. */
export function diagnosed<T extends Judgement>(judgement: T, code: Code): T | Invalid {
  const known: Judgement = judgement;
  if (known.verdict === "invalid")
    return ["syntax", "no-solution"].includes(known.reason) ? refused(known, code) : known;
  const printed = isFailure(known) ? printedSlip(known, code) : undefined;
  if (printed) return { ...judgement, slip: printed };
  const slip = known.verdict === "crash" && !known.slip && slipInCrash(known, code);
  if (!slip) return judgement;
  return slip.kind === "unknown-name" ? { ...judgement, slip } : invalidFor(slip, known.message);
}

function refused(invalid: Invalid, code: Code): Invalid {
  const lines = maskOf(code).trimEnd().split("\n");
  const slip = slipInText(invalid, code, lines);
  // Past the last line there is only our own code, or nothing.
  const isPastTheEnd = Number(invalid.line) > lines.length;
  const line = slip?.line ?? (isPastTheEnd ? lines.length : invalid.line);
  const isAboutOurs = (isPastTheEnd && slip?.kind === "unopened") || (slip && invalid.reason === "no-solution");
  return { ...invalid, line, ...(slip && { slip: { ...slip, line } }), ...(isAboutOurs && { message: "" }) };
}

function slipInText(invalid: Invalid, code: Code, lines: string[]): Slip | undefined {
  const { reason, message, line = Infinity, slip } = invalid;
  const [{ source }, { lexicon }] = [code, code.language];
  const blemishes = blemishesIn(source, lexicon);
  // A compiler may take a title for the start of a declaration, and stumble only on what follows it.
  const next = lines.slice(0, line - 1).findLastIndex((text) => text.trim()) + 1;
  const leadsUpToIt = (one: Found): boolean => ["prose", "credit"].includes(one.kind) && one.line === next;
  const blemish =
    blemishes.find((one) => one.kind === "quoting" || one.line === line) ??
    blemishes.find(leadsUpToIt) ??
    blemishes.find(isFatal) ??
    (reason === "no-solution" && hiddenIn("solution", source, blemishes));
  if (blemish) return blemish;
  const open = leftOpen(code);
  // An earlier error is another fault, and comes first.
  if (open && (open.kind === "unopened" || Number(open.line) <= line)) return open;
  if (slip?.kind === "signature") return signatureSlip(code);
  if (reason === "no-solution") return uncallable(lines, code);
  const said = slip ?? slipInMessage(message, lines[line - 1]);
  if (said?.kind === "too-long" || said?.kind === "unknown-name" || SOUND_HEADER.test(lines.join("\n"))) return said;
  const first = lines.findIndex((text) => /solution\s*[^\s{]/i.test(text)) + 1;
  if (first === line) return { kind: "header", wanted: lexicon.header };
  if (first > 0 || !/\breturn\b/.test(lines.join("\n"))) return said;
  const start = lines.findIndex((text) => text.trim() && !lexicon.imports.test(text)) + 1;
  return { kind: "headless", line: start, wanted: lexicon.header };
}

function slipInCrash({ message = "", line }: Crash, code: Code): Slip | undefined {
  const slip = slipInMessage(message);
  if (slip?.kind === "signature" && !line) return signatureSlip(code);
  if (slip?.kind !== "unknown-name") return undefined;
  const { source, language } = code;
  const blemishes = blemishesIn(source, language.lexicon);
  const onItsLine = blemishes.find((one) => one.kind !== "invisible" && one.line === line);
  return onItsLine ?? hiddenIn(slip.subject ?? "", source, blemishes) ?? { ...slip, line };
}

/** There is a `solution`, but it does not take three numbers or give one. */
function signatureSlip(code: Code): Slip {
  const text = maskOf(code);
  const from = DEFINITION.exec(text)?.index ?? text.indexOf("solution");
  return { kind: "signature", line: code.lineOf({ from: Math.max(0, from) }), wanted: code.language.lexicon.header };
}

/** Why a `solution` that is in the text was not found. */
function uncallable(lines: string[], code: Code): Slip | undefined {
  const at = lines.findIndex((text) => DEFINITION.test(text));
  if (at < 0) return undefined;
  if (code.language.lexicon.hasClassAround) return signatureSlip(code);
  return /^\s/.test(lines[at]) ? { kind: "nested", line: at + 1 } : undefined;
}

/**
 * It returned nothing, and printed the right answer last or has nothing but prints to give one. Or it printed just the
 * right answer, and returned the 0 of the judge's template.
 */
function printedSlip(failure: Failure, code: Code): Slip | undefined {
  const { printed = "", testCase } = failure;
  const keptTemplate = failure.verdict === "wrong" && failure.got === 0 && printed.trim() === String(testCase[3]);
  const node = keptTemplate || gaveNothing(failure) ? code.solution : undefined;
  if (!node) return undefined;
  const last = node.all("call").findLast((call) => call.does("prints"));
  const printedAnswer = printed.match(/-?\d+/g)?.at(-1) === String(testCase[3]);
  const hasResult = node.all("jump").some(({ value }) => value && !value.does("prints"));
  if (!printedAnswer && (!last || hasResult)) return undefined;
  const line = last && code.lineOf(last);
  return keptTemplate ? { kind: "printed-too", line, subject: printed.trim() } : { kind: "printed", line };
}
