// What a trace showed, as sentences in the learner's own lines and names.

import type { Language, TestCase } from "#kit";
import type { Barrier, Finding, Returned, Waste, Wrong } from "../../checker/index.ts";
import { overrunText } from "../../checker/index.ts";
import { moveLabel } from "../../learn/scene/parts.ts";
import { shown, text } from "./finding-text.ts";
import { inputInSentence, quoted, type Traced } from "./parts.ts";
import { miscountText, wrappedText } from "./witness.ts";

type Text = (typeof text)["en"];

const NEARBY_LINES = 2;

function barrierText(barrier: Barrier, at: number, t: Text): string {
  if (barrier.kind === "range") return t.range(barrier.line, quoted(barrier.name), at);
  const { text: condition, outcome, values } = barrier.test;
  const seen = values.slice(0, 3).map(([name, value]) => t.was(quoted(name), shown(value)));
  return t.because(t.barriers[barrier.kind](barrier.line), quoted(condition), outcome, seen);
}

function missedText(finding: Finding & { code: "missed-move" }, [, , n]: TestCase, t: Text): string[] {
  const { move, backward, barrier, hasNoCode } = finding;
  const [at, made] = backward ? [move.to, move.from] : [move.from, move.to];
  const label = moveLabel(move.op, String(n), backward);
  return [
    move.computed >= 0 && barrier?.kind !== "break" ? t.dropped(at, label, made) : t.never(at, label),
    barrier ? barrierText(barrier, at, t) : hasNoCode ? t.noCode : "",
  ];
}

function originText({ line, text: result, holder = "", setOn, shadowedOn, isUnset }: Returned, t: Text): string {
  if (setOn) return t.setOn(quoted(holder), setOn) + (shadowedOn ? ` ${t.shadowed(shadowedOn)}` : "");
  return isUnset ? t.unset(quoted(holder)) : result ? t.lineReturned(line, quoted(result)) : t.returnedOn(line);
}

function findingText(finding: Finding, run: Traced & Wrong, language: Language): string[] {
  const t = text[language];
  const { got, testCase, fixLine } = run;
  const [, y, , want] = testCase;
  if (finding.code === "missed-move") return missedText(finding, testCase, t);
  const { returned, line = 0 } = finding;
  // Beside the line to edit, the way of the result would look like a second fault.
  const isBeside = fixLine !== line && Math.abs(Number(fixLine) - line) <= NEARBY_LINES && !returned?.shadowedOn;
  const origin = returned && (!isBeside || returned.isUnset) ? originText(returned, t) : "";
  const lead = miscountText(Number(got), testCase, run.trace?.path[0]?.op, language);
  if (finding.code === "lost-count")
    return [lead, want > 0 ? t.madeAll(want) : "", finding.barrier ? barrierText(finding.barrier, y, t) : origin];
  const { rounded } = finding;
  return [lead, wrappedText(got, testCase, language), rounded ? t.rounded(line, rounded.value, rounded.by) : origin];
}

function wasteText(waste: Waste, testCase: TestCase, t: Text): string[] {
  if (waste.code === "repeats") return [t.repeats(inputInSentence(testCase), waste.value)];
  const { line, unchanged, growth, beyond } = waste;
  return [
    t.spins(line),
    unchanged.length > 0 ? t.stay(unchanged.map(([name, value]) => t.stays(quoted(name), quoted(value)))) : "",
    growth ? t.grows(quoted(growth.name), growth.to, growth.isSize) : "",
    beyond ? t.beyond(beyond.line, beyond.value, beyond.value > testCase[1]) : "",
  ];
}

/** Text between backticks is code. It is "" where the trace showed nothing. */
export function sentenceOf(run: Traced, language: Language): string {
  const { finding, waste, trace, overrun } = run;
  if (overrun) return overrunText(overrun, language);
  const found = finding && run.verdict === "wrong" ? findingText(finding, run, language) : [];
  const wasted = waste && trace ? wasteText(waste, trace.testCase, text[language]) : [];
  return [...found, ...wasted].filter(Boolean).join(" ");
}

export function findingMark(finding: Finding, language: Language): { line?: number; note: string } {
  const [{ notes }, { line }] = [text[language], finding];
  if (finding.code === "missed-move") return { line, note: notes[finding.code] };
  if (finding.code === "lost-count" && finding.barrier) return { line, note: notes.dropped };
  if (finding.code === "too-few" && finding.rounded) return { line, note: notes.rounded };
  const { setOn, shadowedOn } = finding.returned ?? {};
  return { line: shadowedOn ?? line, note: shadowedOn ? notes.shadowed : setOn ? notes.set : notes.returned };
}

export const wasteNote = ({ code }: Waste, language: Language): string => text[language].notes[code];
