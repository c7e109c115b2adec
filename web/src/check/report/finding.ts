// What a trace showed, as sentences in the learner's own lines and names.

import { grouped, type Language, opLabel, type TestCase } from "#kit";
import type { Barrier, Finding, Waste, Wrong } from "../../checker/index.ts";
import { text } from "./finding-text.ts";
import { inputInSentence, quoted, type Traced } from "./parts.ts";
import { miscountText, wrappedText } from "./witness.ts";

type Text = (typeof text)["en"];

function barrierText(barrier: Barrier, at: number, t: Text): string {
  if (barrier.kind === "range") return t.range(barrier.line, quoted(barrier.name), at);
  const { text: condition, outcome, values } = barrier.test;
  const seen = values
    .slice(0, 3)
    .map(([name, value]) => t.was(quoted(name), Number.isInteger(value) ? grouped(value) : String(value)));
  return t.because(t.barriers[barrier.kind](barrier.line), quoted(condition), outcome, seen);
}

function missedText(finding: Finding & { code: "missed-move" }, [, , n]: TestCase, t: Text): string[] {
  const { move, backward, barrier, hasNoCode } = finding;
  const [at, made] = backward ? [move.to, move.from] : [move.from, move.to];
  const forward = opLabel(move.op, String(n));
  const label = backward ? forward.replace("+", "−").replace("×", "÷") : forward;
  return [
    move.computed >= 0 && barrier?.kind !== "break" ? t.dropped(at, label, made) : t.never(at, label),
    barrier ? barrierText(barrier, at, t) : hasNoCode ? t.noCode : "",
  ];
}

function findingText(finding: Finding, run: Traced & Wrong, language: Language): string[] {
  const t = text[language];
  const { got, testCase } = run;
  const [x, y, , want] = testCase;
  if (finding.code === "missed-move") return missedText(finding, testCase, t);
  const { line = 0, text: result, setOn, isUnset } = finding.returned ?? {};
  const origin = setOn ? t.setOn(setOn) : isUnset && result ? t.unset(quoted(result)) : "";
  const returned = line ? t.returnedOn(line) : "";
  const lead = miscountText(Number(got), testCase, run.trace?.path[0]?.op, language);
  if (finding.code === "lost-count") {
    const { madeOn = 0, backward, barrier } = finding;
    const inOne = backward ? t.wentBack(x, madeOn) : t.madeOne(y, madeOn);
    return [
      lead,
      want === 0 ? "" : want === 1 ? inOne : t.madeAll(madeOn),
      result ? t.lineReturned(line, quoted(result)) : returned,
      barrier ? barrierText(barrier, y, t) : origin,
    ];
  }
  const { rounded } = finding;
  return [
    lead,
    wrappedText(got, testCase, language),
    rounded ? t.rounded(finding.line ?? 0, rounded.value, rounded.by) : origin || returned,
  ];
}

function wasteText(waste: Waste, testCase: TestCase, t: Text): string[] {
  const { line } = waste;
  if (waste.code === "repeats") return [t.repeats(inputInSentence(testCase), line, waste.value)];
  if (waste.code === "spins") return [t.spins(line)];
  if (waste.code === "stuck")
    return [
      t.stuck(
        line,
        waste.unchanged.map(([name, value]) => t.stays(quoted(name), quoted(value))),
      ),
    ];
  const { name, to, isSize, beyond } = waste;
  return [
    t.grows(line, quoted(name), to, isSize),
    beyond ? t.beyond(beyond.line, beyond.value, beyond.value > testCase[1]) : "",
  ];
}

/** Text between backticks is code. It is "" where the trace showed nothing. */
export function sentenceOf(run: Traced, language: Language): string {
  const { finding, waste, trace } = run;
  const found = finding && run.verdict === "wrong" ? findingText(finding, run, language) : [];
  const wasted = waste && trace ? wasteText(waste, trace.testCase, text[language]) : [];
  return [...found, ...wasted].filter(Boolean).join(" ");
}

export function findingNote(finding: Finding, language: Language): string {
  const { notes } = text[language];
  if (finding.code === "missed-move") return notes[finding.code];
  if (finding.code === "lost-count" && finding.barrier) return notes.dropped;
  if (finding.code === "too-few" && finding.rounded) return notes.rounded;
  return finding.returned?.setOn ? notes.set : notes.returned;
}

export const wasteNote = ({ code }: Waste, language: Language): string =>
  text[language].notes[code === "repeats" ? code : "endless"];
