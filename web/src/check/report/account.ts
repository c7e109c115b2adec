// What a trace showed, as sentences in the learner's own lines and names.

import { grouped, type Language, opLabel, type TestCase } from "#kit";
import type { Account, Obstacle, Waste } from "../../checker/account.ts";
import type { Wrong } from "../../checker/model.ts";
import { text } from "./account-text.ts";
import { inputInSentence, quoted, type Traced } from "./parts.ts";
import { miscountText, wrappedText } from "./witness.ts";

type Text = (typeof text)["en"];

function obstacleText(obstacle: Obstacle, at: number, t: Text): string {
  if (obstacle.kind === "range") return t.range(obstacle.line, quoted(obstacle.name), at);
  const { text: condition, outcome, values } = obstacle.test;
  const seen = values
    .slice(0, 3)
    .map(([name, value]) => t.was(quoted(name), Number.isInteger(value) ? grouped(value) : String(value)));
  return t.because(t.obstacles[obstacle.kind](obstacle.line), quoted(condition), outcome, seen);
}

function missedText(account: Account & { code: "missed-move" }, [, , n]: TestCase, t: Text): string[] {
  const { move, backward, obstacle, hasNoCode } = account;
  const [at, made] = backward ? [move.to, move.from] : [move.from, move.to];
  const forward = opLabel(move.op, String(n));
  const label = backward ? forward.replace("+", "−").replace("×", "÷") : forward;
  return [
    move.computed >= 0 && obstacle?.kind !== "break" ? t.dropped(at, label, made) : t.never(at, label),
    obstacle ? obstacleText(obstacle, at, t) : hasNoCode ? t.noCode : "",
  ];
}

function accountText(account: Account, run: Traced & Wrong, language: Language): string[] {
  const t = text[language];
  const { got, testCase } = run;
  const [x, y, , want] = testCase;
  if (account.code === "missed-move") return missedText(account, testCase, t);
  const { line = 0, text: result, setOn, isUnset } = account.returned ?? {};
  const origin = setOn ? t.setOn(setOn) : isUnset && result ? t.unset(quoted(result)) : "";
  const returned = line ? t.returnedOn(line) : "";
  const lead = miscountText(Number(got), testCase, run.trace?.path[0]?.op, language);
  if (account.code === "lost-count") {
    const { madeOn = 0, backward, obstacle } = account;
    const inOne = backward ? t.wentBack(x, madeOn) : t.madeOne(y, madeOn);
    return [
      lead,
      want === 0 ? "" : want === 1 ? inOne : t.madeAll(madeOn),
      result ? t.lineReturned(line, quoted(result)) : returned,
      obstacle ? obstacleText(obstacle, y, t) : origin,
    ];
  }
  const { rounded } = account;
  return [
    lead,
    wrappedText(got, testCase, language),
    rounded ? t.rounded(account.line ?? 0, rounded.value, rounded.by) : origin || returned,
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
  const { account, waste, trace } = run;
  const found = account && run.verdict === "wrong" ? accountText(account, run, language) : [];
  const wasted = waste && trace ? wasteText(waste, trace.testCase, text[language]) : [];
  return [...found, ...wasted].filter(Boolean).join(" ");
}

export function accountNote(account: Account, language: Language): string {
  const { notes } = text[language];
  if (account.code === "missed-move") return notes[account.code];
  if (account.code === "lost-count" && account.obstacle) return notes.dropped;
  if (account.code === "too-few" && account.rounded) return notes.rounded;
  return account.returned?.setOn ? notes.set : notes.returned;
}

export const wasteNote = ({ code }: Waste, language: Language): string =>
  text[language].notes[code === "repeats" ? code : "endless"];
