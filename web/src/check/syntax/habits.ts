// Finds the places where a search may waste its time. Whether it does is for a count to say.

import type { Limit } from "../../engine/methods.ts";
import type { KnownLanguage } from "../source/language.ts";
import { after, applied, before } from "./edits.ts";
import { type Call, FUNCTION, LOOP, NAME, type Node, type Syntax } from "./tree.ts";

export type Habit = Limit["habit"];

export interface Site {
  habit: Habit;
  line: number;
  /** The list, or for "no-visited" the value, that the line works on. */
  subject: Node;
}

type Finder = (syntax: Syntax) => (Node | undefined)[];

const startsWith =
  (text: string) =>
  ({ args }: Call): boolean =>
    args[0]?.text === text;
const receivers = (calls: Call[]): (Node | undefined)[] => calls.map(({ receiver }) => receiver);

/** The v of a C++ call whose arguments start with v.begin(), and go on with v.end() unless the call is v's own. */
function ranges(syntax: Syntax, ...names: string[]): (Node | undefined)[] {
  const starts = syntax.calls("begin", "rbegin");
  return syntax.calls(...names).flatMap(({ receiver, args }) => {
    const list = starts.find(({ node }) => node === args[0])?.receiver;
    return receiver || /\.r?end\(\)$/.test(args[1]?.text ?? "") ? [list] : [];
  });
}

/** The receivers that some line declares or makes as one of these Java types. */
function ofJavaType(syntax: Syntax, types: RegExp, calls: Call[]): (Node | undefined)[] {
  const made = syntax.root.all("VariableDeclarator", "AssignmentExpression").flatMap(({ children }) => {
    const type = /^new\s+(?:[\w.]+\.)?(\w+)/.exec(children.at(-1)?.text ?? "")?.[1];
    return type ? [{ name: children[0].text.replace("this.", ""), type }] : [];
  });
  return receivers(calls).filter((receiver) => {
    const own = made.filter(({ name }) => name === receiver?.text.replace("this.", ""));
    return own.length > 0 && own.every(({ type }) => types.test(type));
  });
}

/** Each time a value is expanded it is doubled, tripled or divided, so a count there counts visits. */
const expanded: Finder = (syntax) => {
  const n = syntax.solution?.names[2];
  return syntax.binaries("*", "/", "//", "%").flatMap(({ left, right }) => {
    const byFactor = [left, right].some(({ text }) => text === "2" || text === "3");
    const byName = [left, right].every((side) => side.is(...NAME) && side.text !== n);
    return byFactor || byName ? [left, right].filter((side) => !side.is("Number") && side.inside(...FUNCTION)) : [];
  });
};

const FINDERS: Record<KnownLanguage, Partial<Record<Habit, Finder>>> = {
  javascript: {
    shift: (syntax) => [
      ...receivers([
        ...syntax.calls("shift", "unshift"),
        ...syntax.calls("splice").filter(startsWith("0")),
        ...syntax.calls("slice").filter(startsWith("1")),
      ]),
      // [first, ...rest] = queue
      ...syntax.root.all("VariableDeclaration", "AssignmentExpression").map(({ children }) => {
        const [pattern, , value] = children.slice(-3);
        return pattern?.is("ArrayPattern", "ArrayExpression") && pattern.child("Spread") ? value : undefined;
      }),
    ],
    "list-search": (syntax) =>
      receivers(syntax.calls("includes", "indexOf", "lastIndexOf", "some", "every", "find", "findIndex")),
    sort: (syntax) => receivers(syntax.calls("sort", "toSorted")),
    "no-visited": expanded,
  },
  python: {
    shift: (syntax) => [
      ...receivers([
        ...syntax.calls("pop", "insert").filter(startsWith("0")),
        ...syntax.calls("remove").filter(({ args }) => args[0]?.text.endsWith("[0]")),
      ]),
      ...syntax
        .subscripts()
        .map(({ node, array, index }) =>
          index.text === "1:" || (node.parent?.is("DeleteStatement") && /^(0|0?:1)$/.test(index.text))
            ? array
            : undefined,
        ),
    ],
    "list-search": (syntax) => [
      ...syntax.binaries("in").map(({ right }) => right),
      ...receivers(syntax.calls("index", "count")),
    ],
    sort: (syntax) => [
      ...receivers(syntax.calls("sort")),
      ...syntax
        .calls("sorted")
        .map(({ args }) => (args[0]?.is(...NAME) && args[1]?.text !== "for" ? args[0] : undefined)),
    ],
    "no-visited": expanded,
  },
  cpp: {
    shift: (syntax) => ranges(syntax, "erase", "insert"),
    "list-search": (syntax) => ranges(syntax, "find", "find_if", "count", "any_of", "none_of"),
    sort: (syntax) => ranges(syntax, "sort", "stable_sort"),
    "no-visited": expanded,
  },
  // Java does not run here, so its types must tell what a count would. A LinkedList's remove(0) is fine.
  java: {
    shift: (syntax) =>
      ofJavaType(syntax, /^(ArrayList|Vector|Stack)$/, [
        ...syntax.calls("remove").filter(startsWith("0")),
        ...syntax.calls("add").filter((call) => startsWith("0")(call) && call.args.length === 2),
      ]),
    "list-search": (syntax) =>
      ofJavaType(
        syntax,
        /^(ArrayList|LinkedList|ArrayDeque|PriorityQueue|Vector|Stack)$/,
        syntax.calls("contains", "indexOf"),
      ),
    sort: (syntax) => syntax.calls("sort").map(({ node }) => node),
  },
};

export function sitesOf(syntax: Syntax, habits: Habit[]): Site[] {
  return habits.flatMap((habit) =>
    (FINDERS[syntax.language][habit]?.(syntax) ?? []).flatMap((subject) =>
      subject && (syntax.language !== "java" || subject.inside(...LOOP))
        ? [{ habit, line: syntax.lineOf(subject), subject }]
        : [],
    ),
  );
}

/** Passes each subject through the runtime's counter, which returns it. Every line keeps its number. */
export function withCounters(source: string, sites: Site[]): string {
  const edits = sites.flatMap(({ habit, subject }, i) => {
    const gap = /\w/.test(source[subject.from - 1] ?? "") ? " " : "";
    return [before(subject, `${gap}${habit === "shift" ? "minopsMoves" : "minopsCount"}(${i}, `), after(subject, ")")];
  });
  return applied(source, edits);
}
