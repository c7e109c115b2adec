import { grouped } from "../../../language/language.ts";
import type { Code } from "../../languages/language.ts";
import { atOpening, before, linesAfter, needing, type Splice } from "../../program/splices.ts";
import { assignmentsIn, loopIn, statementsIn } from "../../program/statements.ts";
import type { Node } from "../../program/tree.ts";
import type { HabitCause } from "./cause.ts";

const unusedName = ({ root }: Code): string =>
  ["seen", "visited", "expanded"].find((name) => !root.mentions(name)) ?? "seen2";

/** Before that loop starts a move from the value, it skips one that it has had, and notes one that it has not. */
function skippingRepeats(code: Code, loop: Node, value: string): Splice[] {
  const { when, statement, set } = code.language.spelling;
  const { body } = loopIn(loop);
  const starts = code
    .binaries("+", "-", "*", "/", "//", "%")
    .filter(({ left, right }) => [left.text, right.text].includes(value));
  const place = body?.is("any block") && statementsIn(body).find((one) => starts.some(({ node }) => one.holds(node)));
  if (!place) return [];
  const seen = set(unusedName(code));
  const lines = [when(seen.has(value), statement("continue")), seen.add(value)];
  const header = seen.needs
    ? needing(code, new RegExp(`${seen.needs.replace(/\W/g, "\\$&")}|bits/stdc`), seen.needs)
    : [];
  return [
    before(place, lines.map((line) => `${line}\n${code.indentOf(place)}`).join("")),
    ...atOpening(code, [seen.declaration]),
    ...header,
  ];
}

/** For a level that is made in one expression, with no loop to skip in: each new level loses the values it has had. */
function thinningLevels(code: Code, value: Node): Splice[][] {
  const { idioms, spelling } = code.language;
  const loop = value.inside("any loop");
  const body = loop && loopIn(loop).body;
  const statements = body?.is("any block") ? statementsIn(body) : [];
  const making = statements.find((one) => one.holds(value));
  const seen = unusedName(code);
  return statements.flatMap((statement) => {
    const [{ targets: [level] = [] } = {}] = assignmentsIn(statement);
    if (!level?.is("any name") || !statement.is("any plain statement") || !making?.mentions(level.text)) return [];
    return (idioms.dropSeen?.(level.text, seen) ?? []).map((lines) => [
      linesAfter(code, statement, lines),
      ...atOpening(code, [spelling.set(seen).declaration]),
    ]);
  });
}

/** It has a table of flags, or asks whether a container has some value other than x or y. */
export function marksValues(code: Code): boolean {
  const asked = [
    ...code.binaries("in").map(({ left }) => left),
    ...code.calls("has", "count", "find", "contains", "containsKey").flatMap(({ args }) => args.slice(0, 1)),
  ];
  const isAsked = asked.some(({ text }) => !code.solution?.names.includes(text));
  // Java's `add` says whether the value is new.
  const isAskedByAdding = code.calls("add").some(({ node }) => !node.parent?.is("any plain statement", "any function"));
  return (
    (isAsked && code.calls("add", "insert", "put").length > 0) ||
    isAskedByAdding ||
    /\]\s*=\s*(true|1)\b/i.test(code.source)
  );
}

export const noVisited: HabitCause = {
  en: {
    title: "It handles the same values again and again",
    advice: ({ set }) =>
      `There are far more paths than values. Mark each value the first time, in a \`${set}\`, and skip it after that.`,
    counted: ({ line, times, values }) =>
      `Line ${line} ran ${grouped(times)} times for ${grouped(values)} different values.`,
  },
  ko: {
    title: "같은 수를 계속 다시 탐색하고 있어요",
    advice: ({ set }) =>
      `같은 수에 도착하는 경로는 아주 많아요. 처음 만난 수는 \`${set}\`에 방문 처리하고 그다음부터는 건너뛰세요.`,
    counted: ({ line, times, values }) =>
      `${line}번째 줄이 ${grouped(times)}번 실행됐는데, 서로 다른 수는 ${grouped(values)}개뿐이었어요.`,
  },
  counts: "values",
  // Each time a value is expanded it is doubled, tripled or divided, so a count there counts visits.
  subjects(code) {
    const n = code.solution?.names[2];
    return code.binaries("*", "/", "//", "%").flatMap(({ left, right }) => {
      const byFactor = [left, right].some(({ text }) => text === "2" || text === "3");
      const byName = [left, right].every((side) => side.is("any name") && side.text !== n);
      const values = [left, right].filter((side) => !side.is("any number") && side.inside("any function"));
      return byFactor || byName ? values : [];
    });
  },
  repairs(code) {
    const values = noVisited
      .subjects(code)
      .filter((value): value is Node => !!value && value.is("any name", "any subscript", "any member"));
    return values.flatMap((value) => {
      const loop = value.inside("any loop");
      const guesses = [loop, loop?.inside("any loop")].map((one) =>
        one ? skippingRepeats(code, one, value.text) : [],
      );
      const all = [...guesses, ...thinningLevels(code, value)].filter((edits) => edits.length > 0);
      // The empty edit comes first, so that the repair is said to be on the line that repeats.
      return all.map((edits) => [before(value, ""), ...edits]);
    });
  },
};
