// The expressions whose values a trace watches, and the calls that report them. It knows no language and no approach.

import type { Site as GoSite } from "../../../engine/methods.ts";
import type { Code } from "../../languages/language.ts";
import { Flow, isCollection, isComprehension, isLiteral, isMove, mayMove } from "../../program/flow.ts";
import { results, sidesOf } from "../../program/functions.ts";
import { type Wrap, wrap } from "../../program/splices.ts";
import { assignmentsIn, bare, clausesOf, isComparison, loopIn, operandsOf, signOf } from "../../program/statements.ts";
import { calledName, callIn, type Node } from "../../program/tree.ts";
import { PARTS } from "../../report/recording.ts";

export interface Site {
  /**
   * Go reads the first five. "collects" keeps the members of a collection and no single value, "indexes" is an index
   * that no move has made, "tests" a condition, and "returns" a result of `solution`.
   */
  kind: "computes" | "tries" | "applies" | "keeps" | "compares" | "collects" | "indexes" | "tests" | "returns";
  node: Node;
  /** The operands of a move or an equality. Of a condition: its clauses if it has several, and what they compare. */
  parts: Node[];
  sign?: string;
  /** For an index: its table, and whether the cell is being written. */
  table?: string;
  writes?: boolean;
}

/** The library's methods that put their arguments into a container. */
export const STORING =
  /^(push|unshift|add|set|append|extend|insert|update|put|heappush|setdefault|emplace|try_emplace|splice|offer|merge)/;

/** What cannot be an argument of a call in C++, or on its own in Python. */
const isPassable = (node: Node): boolean =>
  !node.is("InitializerList", "any arguments", "Slice", "Spread", "any function") && !/^[*]/.test(node.text);

/** The values that go into a container with it: the members of a pair or a record, each apart. */
function membersOf(node: Node): Node[] {
  const list = node.child("any arguments");
  const isRecord = node.is("NewExpression") || /^(std::)?(make_(pair|tuple)|pair|tuple|[A-Z]\w*)\b[^.]/.test(node.text);
  if (isComprehension(node)) return membersOf(node.children[0]);
  if (isCollection(node) || node.is("any arguments", "any parentheses")) return node.children.flatMap(membersOf);
  return list && isRecord ? membersOf(list) : [node];
}

function moves(code: Code): Site[] {
  // In C++ an array plus a number is a place in it.
  const arrays = code.root.all("ArrayDeclarator").map(({ children }) => children[0].text);
  const isCompared = ({ parent }: Node): boolean =>
    !!parent && (parent.is("ParenthesizedExpression") ? isCompared(parent) : isComparison(parent));
  const computed = code.root.matching(isMove).flatMap((node): Site | [] => {
    const parts = operandsOf(node);
    const kind = isCompared(node) ? "tries" : "computes";
    return parts.some(({ text }) => arrays.includes(text)) ? [] : { kind, node, parts, sign: signOf(node) };
  });
  const applied = assignmentsIn(code.root).flatMap(({ targets: [target], sign, values: [value] }): Site | [] => {
    const isApplied = value && target?.is("any name") && mayMove(sign.slice(0, -1), [target, value]);
    return isApplied ? { kind: "applies", node: value, parts: [target, value], sign: sign.slice(0, -1) } : [];
  });
  return [...applied, ...computed];
}

/** Those of a table that starts at x or at 1, so that every index ends in the same `- x` or `- 1`. */
export function shiftedIndexes(code: Code): Node[] {
  const cells = code.subscripts().filter(({ index }) => !isLiteral(index));
  const shiftOf = (index: Node): string => (signOf(index) === "-" ? operandsOf(index)[1].text : "");
  return cells.flatMap(({ array, index }) => {
    const isShift = [code.solution?.names[0], "1"].includes(shiftOf(index));
    const others = isShift ? cells.filter((one) => one.array.text === array.text && one.index !== index) : [];
    return others.length > 0 && others.every((one) => shiftOf(one.index) === shiftOf(index)) ? index : [];
  });
}

function indexes(code: Code, flow: Flow): Site[] {
  const shifted = shiftedIndexes(code);
  const unshifted = shifted.map((index) => operandsOf(index)[0]).filter(flow.carries);
  const targets = assignmentsIn(code.root).flatMap((one) => one.targets);
  const site = (node: Node, table: Node, writes: boolean): Site => ({
    kind: flow.carries(node) && !shifted.includes(node) ? "keeps" : "indexes",
    node,
    parts: [],
    table: table.text,
    writes,
  });
  const isWritten = (node: Node): boolean =>
    targets.includes(node) || /^(\+\+|--)|(\+\+|--)$/.test(node.parent?.text ?? "");
  return [
    ...code.subscripts().map(({ node, array, index }) => site(index, array, isWritten(node))),
    ...code
      .calls("get", "getOrDefault", "at", "set")
      .flatMap(({ receiver, name, args: [key] }) => (receiver && key ? site(key, receiver, name.text === "set") : [])),
    ...unshifted.map((node): Site => ({ kind: "keeps", node, parts: [] })),
  ].filter(({ node }) => !isLiteral(node));
}

function stores(code: Code, flow: Flow): Site[] {
  const calls = code.root.all("any call").flatMap((node) => callIn(node) ?? []);
  const isStoring = (name: string): boolean => STORING.test(name) && !flow.functions.has(name);
  const stored = [
    ...calls.flatMap((call) =>
      isStoring(calledName(call)) && (call.receiver || calledName(call) !== "set") ? call.node.children.slice(-1) : [],
    ),
    ...assignmentsIn(code.root).flatMap(({ targets, values }) =>
      targets.some((target) => target.is("any member", "any subscript")) ? values : [],
    ),
  ].flatMap(membersOf);
  const bound = flow.bindings.flatMap((binding): Site[] => {
    const kind = flow.stores(binding) ? "keeps" : flow.collects(binding) ? "collects" : undefined;
    const values = binding.values.flatMap((value) => (value.is("InitializerList") ? membersOf(value) : value));
    return kind ? values.map((node) => ({ kind, node, parts: [] })) : [];
  });
  const kept = stored.map((node): Site => ({ kind: "keeps", node, parts: [] }));
  return [...kept, ...bound].filter(({ node }) => flow.carries(node));
}

function goals(code: Code, flow: Flow): Site[] {
  const equalities = code.binaries("==", "===", "!=", "!==").flatMap(({ node, left, right }): Site | [] => {
    const parts = [left, right];
    const isChain = [node.parent, left].some((one) => one && isComparison(one));
    const isGoal = !isChain && !parts.some(isLiteral) && parts.every(isPassable) && parts.some(flow.carries);
    return isGoal ? { kind: "compares", node, parts } : [];
  });
  const searched = [
    ...code.binaries("in").flatMap(({ left, right }) => (flow.carries(left) ? [] : right)),
    ...code
      .calls("includes", "has", "contains", "containsKey")
      .flatMap(({ receiver, args }) => (args.some(flow.carries) ? [] : (receiver ?? []))),
  ];
  return [...equalities, ...searched.filter(flow.carries).map((node): Site => ({ kind: "compares", node, parts: [] }))];
}

/** The operands of a comparison, also of a chain such as Python's `x <= v <= y`. */
const comparedIn = (node: Node): Node[] => (isComparison(node) ? operandsOf(node).flatMap(comparedIn) : [node]);

function tests(code: Code): Site[] {
  const conditions = [
    ...code.root.all("keyword if", "keyword elif").flatMap(({ following: [next] }) => next ?? []),
    ...code.root.all("any loop").flatMap((loop) => loopIn(loop).condition ?? []),
    ...code.calls("filter").flatMap(({ args: [keeps] }) => (keeps?.is("any function") ? results(keeps) : [])),
  ];
  return conditions.map(bare).flatMap((node): Site | [] => {
    if (/Declaration|Clause|^keyword/.test(node.type) || isLiteral(node) || /^true$/i.test(node.text)) return [];
    const clauses = clausesOf(node);
    const compared = clauses.map(bare).filter(isComparison).flatMap(comparedIn);
    const parts = [
      ...(clauses.length > 1 ? clauses : []),
      ...compared.filter((one) => !isLiteral(one) && isPassable(one)),
    ];
    return { kind: "tests", node, parts: parts.length < PARTS ? parts : [] };
  });
}

function returns({ root }: Code, flow: Flow): Site[] {
  const solution = flow.functions.get("solution");
  const values = solution && root.holds(solution) ? results(solution).flatMap(sidesOf) : [];
  return values.map((node) => ({ kind: "returns", node, parts: [] }));
}

/** Where a compiler wants a constant, or where the text is a type or a target and no value. */
function isValue(node: Node): boolean {
  const isTarget = node.parent?.is("AssignStatement") && node.following.some((one) => one.is("AssignOp"));
  const isType = node.inside("TypeDef", "TypeAnnotation", "TemplateArgumentList", "ArrayDeclarator", "CaseLabel");
  return (
    isPassable(node) && !/^(yield|await)\b/.test(node.text) && !isTarget && !isType && !!node.inside("any function")
  );
}

/** An outer site comes before one that has the same expression. */
export function sitesOf(code: Code): Site[] {
  const flow = new Flow(code);
  const all = [
    returns(code, flow),
    tests(code),
    goals(code, flow),
    indexes(code, flow),
    stores(code, flow),
    moves(code),
  ];
  const seen = new Set<string>();
  return all.flat().filter(({ kind, node }) => {
    const key = `${kind} ${node.from} ${node.to}`;
    return isValue(node) && !seen.has(key) && seen.add(key);
  });
}

/** Passes each value through `minopsSee`, which returns it. */
export function siteCalls({ language: { spelling } }: Code, sites: Site[]): Wrap[] {
  return sites.flatMap(({ kind, node, parts }, number) => {
    const id = number * PARTS;
    if (kind === "applies") return wrap(node, `minopsSee(${id}, `, `, ${parts[0].text})`);
    // Python's and JavaScript's conditions may be of any type.
    const [open, close] = kind === "tests" ? [`${spelling.not}${spelling.not}(`, ")"] : ["", ""];
    const name = node.is("PropertyDefinition") ? `${node.text}: ` : "";
    const own = parts.flatMap((part, i) => (isLiteral(part) ? [] : wrap(part, `minopsSee(${id + i + 1}, (`, "))")));
    return [wrap(node, `${name}minopsSee(${id}, ${open}(`, `)${close})`), ...own];
  });
}

/** A site in Go's words. */
export function describe({ solution }: Code, { kind, parts, sign = "" }: Site): GoSite {
  const [x, y, n] = solution?.names ?? ["x", "y", "n"];
  const [left = "", right = ""] = parts.map(bare).map((part) => {
    if (isLiteral(part)) return "literal";
    return part.text === n ? "n" : part.text === x || part.text === y ? "end" : "";
  });
  return { kind: kind === "collects" ? "keeps" : kind, sign: sign.replace("//", "/"), left, right };
}
