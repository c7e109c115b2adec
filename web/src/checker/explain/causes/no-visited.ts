import { grouped } from "../../../language/language.ts";
import type { Code, Edit, Node } from "../../program/index.ts";
import { ARITHMETIC, edit, expandedValues, replace, together } from "../../program/index.ts";
import type { HabitCause } from "./cause.ts";
import { boundsOn, queues, untilEmpty } from "./shared.ts";

/** A move starts from the value there, or it is handed to a function of the program's that may make one. */
function startsFrom(value: Node, node: Node): boolean {
  const isOwn = node.is("call") && node.operations.length === 0 && !node.isNew;
  return (node.has(...ARITHMETIC) ? node.sides : isOwn ? node.args : []).some((one) => one.isSame(value));
}

/** Before that loop starts a move from the value, it skips one that it has had, and notes one that it has not. */
function skippingRepeats(code: Code, { body }: Node<"loop">, value: Node, name: string, bound?: string): Edit[] {
  const { when, statement, set, or } = code.language.spelling;
  const place = body.form !== "single" && body.statements.find((one) => one.all().some((at) => startsFrom(value, at)));
  const { has, add, declaration, needs } = set(name, value);
  if (!place) return [];
  const test = bound ? `${bound} ${or} ${has(value.text)}` : has(value.text);
  const skip = code.linesBefore(place, when(test, statement("continue")), add(value.text));
  const imports = needs ? code.importing(...needs) : [];
  return edit("skip repeats", value, [skip, ...code.atOpening(declaration), ...imports]);
}

/** The values from which moves start in a loop: those that it multiplies or divides, or else those that it hands on. */
function startingValues(code: Code): Node[] {
  const expanded = expandedValues(code).filter((one) => one.is("name", "index", "member"));
  if (expanded.some((one) => one.inside("loop", "function")?.is("loop"))) return expanded;
  const handed = code.all("call").flatMap((call) => call.args.filter((one) => one.is("name") && startsFrom(one, call)));
  return [...expanded, ...handed.filter((one) => !code.inputOf(one))];
}

/** For a level that is made in one expression, with no loop to skip in: each new level loses the values it has had. */
function* thinningLevels(code: Code, { body }: Node<"loop">, value: Node, name: string): Generator<Edit> {
  const { idioms, spelling } = code.language;
  const making = body.form === "single" ? undefined : body.statements.find((one) => one.holds(value));
  for (const one of body.statements) {
    const level = one.is("plain") && one.expression.is("assignment") ? one.expression.target : undefined;
    if (!level?.is("name") || !making?.mentions(level.variable)) continue;
    const declaration = code.atOpening(spelling.set(name).declaration);
    for (const lines of idioms.dropSeen?.(level.name, name) ?? [])
      yield* edit("thin the levels", value, [code.linesAfter(one, ...lines), ...declaration]);
  }
}

/** The lines that would mark the value which is asked about there: as in a set, and as in a table or a map. */
function marksFor(code: Code, at: Node, { name, variable }: Node<"name">, { text }: Node): string[] {
  const { statement, set, truth, put } = code.language.spelling;
  const isCompared = at.is("index") && at.parent?.compares() && !at.parent.sides.some((side) => side.is("literal"));
  const mark = isCompared || /, *(int|Integer)>/.test(variable.statement?.type?.text ?? "") ? "1" : truth;
  const writing = statement(at.is("call") && put ? `${name}.${put}(${text}, ${mark})` : `${name}[${text}] = ${mark}`);
  return at.is("index") || at.does("reads") ? [writing] : [set(name).add(text), writing];
}

/** For each container that conditions ask about values: each value that passes such a test is marked in it. */
function marking(code: Code): Edit[] {
  const lookups = [...code.all("index"), ...code.calls("asks", "reads"), ...code.binaries("in", "not in")];
  const marks = lookups.flatMap((at) => {
    const [value, table] = at.is("call") ? [at.args[0], at.receiver] : at.is("index") ? [at.index, at.table] : at.sides;
    const { condition, body, parent: choice } = at.inside("branch") ?? {};
    const [first] = (condition?.holds(at) && body?.statements) || [];
    if (!first || !choice || !table?.is("name") || !value || value.is("number") || code.inputOf(value)) return [];
    return marksFor(code, at, table, value).flatMap((mark, form) => {
      const both = body?.form === "single" ? `{ ${mark} ${first.text} }` : `${mark.replace(/;?$/, ";")} ${first.text}`;
      const inside =
        code.startsLine(first) && body?.form !== "single" ? code.linesBefore(first, mark) : replace(first, both);
      const splice = first.is("jump") ? code.linesAfter(choice, mark) : inside;
      return edit("mark a value", at, [splice], 1, `${table.name} ${form}`);
    });
  });
  const families = new Set(marks.map(({ family }) => family));
  return [...families].flatMap((one) => together(marks.filter(({ family }) => family === one)));
}

/** It has a table of flags, or asks a container that it keeps and fills whether it has a value other than x or y. */
export function marksValues(code: Code): boolean {
  const stores = code.calls("stores");
  const isKept = (container?: Node): boolean =>
    stores.some(({ receiver }) => container?.isSame(receiver)) &&
    !code.valuesOf(container).some((value) => value.inside("loop"));
  const isMark = ({ target, value, sign }: Node<"assignment">): boolean =>
    target.is("index") && !sign && (value.number === 1 || (value.is("literal") && !!value.truth));
  return (
    code.binaries("in", "not in").some(({ left, right }) => !code.inputOf(left) && isKept(right)) ||
    code.calls("asks").some(({ receiver, args }) => !code.inputOf(args[0]) && isKept(receiver)) ||
    // A call that stores may also say whether the value is new.
    stores.some(({ parent }) => !parent?.is("plain", "function", "other")) ||
    code.all("assignment").some(isMark)
  );
}

export const noVisited: HabitCause = {
  en: {
    title: "It handles the same values again and again",
    advice: ({ set }) =>
      "There are far more paths than values. As values leave a queue, " +
      `mark each the first time, in a \`${set}\`, and skip it after that.`,
    counted: ({ times, values }) =>
      `It worked out one move ${grouped(times)} times, for only ${grouped(values)} different values.`,
  },
  ko: {
    title: "같은 수를 계속 다시 탐색하고 있어요",
    advice: ({ set }) =>
      `같은 수에 도착하는 경로는 아주 많아요. 큐에서 처음 꺼낸 수는 \`${set}\`에 방문 처리하고 그다음부터는 건너뛰세요.`,
    counted: ({ times, values }) =>
      `한 연산을 ${grouped(times)}번 계산했는데, 서로 다른 수는 ${grouped(values)}개뿐이었어요.`,
  },
  forms: {
    stack: {
      en: {
        title: "It follows every path, and meets the same values again and again",
        advice: ({ set }) =>
          "Take values from the front, as a queue does, so that the shortest way to each comes first. " +
          `Only then is it safe to mark each in a \`${set}\`, and to skip it after that.`,
      },
      ko: {
        title: "모든 경로를 따라가느라 같은 수를 계속 다시 탐색해요",
        advice: ({ set }) =>
          "먼저 큐처럼 앞에서부터 꺼내세요. 그래야 수마다 가장 짧은 길이 먼저 나와요. " +
          `그다음에 처음 꺼낸 수를 \`${set}\`에 방문 처리하고, 다시 나오면 건너뛰세요.`,
      },
    },
    unbounded: {
      en: {
        title: "It goes on from values past its goal, and from the same values again",
        advice: ({ set }) =>
          "No move leads back, so skip each value that is outside x to y. " +
          `Mark the others the first time, in a \`${set}\`, and skip them after that.`,
      },
      ko: {
        title: "목표를 지나친 수도, 이미 본 수도 계속 탐색하고 있어요",
        advice: ({ set }) =>
          "한번 지나치면 돌아올 수 없으니 x부터 y까지의 범위를 벗어난 수는 건너뛰세요. " +
          `나머지는 처음 만날 때 \`${set}\`에 방문 처리하고 그다음부터 건너뛰세요.`,
      },
    },
  },
  *edits(code) {
    const name = code.freshName("seen", "visited", "expanded");
    const [plain, bounded]: Edit[][] = [marking(code), []];
    for (const value of startingValues(code)) {
      const loop = value.inside("loop");
      for (const one of [loop ?? [], loop?.inside("loop") ?? []].flat()) {
        plain.push(...skippingRepeats(code, one, value, name));
        for (const bound of boundsOn(code, value, value, ">", "<"))
          bounded.push(...skippingRepeats(code, one, value, name, bound));
      }
      if (loop) plain.push(...thinningLevels(code, loop, value, name));
    }
    // Marks are right only on a queue, and with them the values may run out.
    const [stacks, ends] = [code.calls("pops").length > 0 ? [...queues(code)] : [], [...untilEmpty(code)]];
    const paired = (edits: Edit[], others: Edit[]): Edit[] =>
      others.flatMap((other) => edits.flatMap((one) => together([one, other])));
    yield* [...plain, ...paired(plain, ends)];
    yield* paired(plain, stacks).map((one) => ({ ...one, form: "stack" }));
    yield* [...bounded, ...paired(bounded, ends)].map((one) => ({ ...one, form: "unbounded" }));
  },
};
