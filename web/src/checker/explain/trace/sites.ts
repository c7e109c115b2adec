// The expressions whose values a trace watches, and the calls that report them. It knows no language and no approach.

import type { Site as GoSite } from "../../../engine/methods.ts";
import type { Code, Node, Sign, Wrap } from "../../program/index.ts";
import {
  clausesOf,
  Flow,
  isConstant,
  mayMove,
  membersOf,
  movesIn,
  namesIn,
  placesIn,
  resultsOf,
  wrap,
} from "../../program/index.ts";
import { PARTS } from "../../report/index.ts";

export interface Site {
  /**
   * Go reads the first five. "collects" keeps the members of a collection and no single value, "indexes" is an index
   * that no move has made, "tests" a condition, "returns" a result of `solution`, and "sets" a write to a variable
   * that such a result names, or to another of that name.
   */
  kind: "computes" | "tries" | "applies" | "keeps" | "compares" | "collects" | "indexes" | "tests" | "returns" | "sets";
  node: Node;
  /** The operands of a move or an equality. Of a condition: its clauses if it has several, and what they compare. */
  parts: Node[];
  sign?: Sign;
  /** For an index: its table, and whether the cell is being written. */
  table?: Node;
  writes?: boolean;
  /** What is set. */
  target?: Node<"name">;
}

export const site = (kind: Site["kind"], node: Node, parts: Node[] = []): Site => ({ kind, node, parts });
const isWatched = (node: Node): boolean => isPassable(node) && !node.is("number");
const isPassable = (node: Node): boolean => node.isPassable && !node.is("function");

function* moves(code: Code): Generator<Site> {
  for (const { target, sign, value } of code.all("assignment"))
    if (target.is("name") && mayMove(sign, [target, value])) yield { ...site("applies", value, [target, value]), sign };
  // In C++ an array plus a number is a place in it.
  const isArray = (node: Node): boolean => node.is("name") && !!node.variable.declaration?.parent?.is("array");
  for (const node of movesIn(code.root).filter(({ sides }) => !sides.some(isArray)))
    yield { ...site(node.parent?.compares() ? "tries" : "computes", node, node.sides), sign: node.sign };
}

/** Those of a table that starts at x or at 1, so that every index ends in the same `- x` or `- 1`. */
function shiftedIndexes(code: Code): Node<"binary">[] {
  const cells = code.all("index").filter(({ index }) => !index.is("number"));
  const shiftOf = (index: Node): unknown => index.has("-") && (code.inputOf(index.right) ?? index.right.number);
  return cells.flatMap(({ table, index }) => {
    if (!index.is("binary") || (shiftOf(index) !== "x" && shiftOf(index) !== 1)) return [];
    const others = cells.filter((one) => one.table.isSame(table) && one.index !== index);
    return others.length > 0 && others.every((one) => shiftOf(one.index) === shiftOf(index)) ? index : [];
  });
}

function* indexes(code: Code, flow: Flow): Generator<Site> {
  const shifted: Node[] = shiftedIndexes(code);
  for (const one of [...code.all("index"), ...code.calls("reads", "writes")]) {
    const [table, key] = one.is("index") ? [one.table, one.index] : [one.receiver, one.args[0]];
    if (!table || !key || key.is("number")) continue;
    const kind = flow.carries(key) && !shifted.includes(key) ? "keeps" : "indexes";
    yield { ...site(kind, key), table, writes: one.isWritten || one.does("writes") };
  }
  for (const { left } of shiftedIndexes(code)) if (flow.carries(left)) yield site("keeps", left);
}

function* stores(code: Code, flow: Flow): Generator<Site> {
  const stored = code.calls("stores").flatMap(({ args, target }) => (target ? [] : args));
  for (const { target, value } of code.all("assignment"))
    if (placesIn(target).some((one) => one.is("member", "index"))) stored.push(value);
  for (const node of stored.flatMap(membersOf).filter(flow.carries)) yield site("keeps", node);
  for (const binding of code.bindings) {
    const kind = flow.stores(binding) ? "keeps" : flow.collects(binding) && "collects";
    const values = binding.value.isPassable ? [binding.value] : membersOf(binding.value);
    if (kind) yield* values.filter(flow.carries).map((node) => site(kind, node));
  }
}

function* goals(code: Code, flow: Flow): Generator<Site> {
  for (const node of code.binaries("==", "!=").filter(({ parent, left }) => !parent?.compares() && !left.compares()))
    if (node.sides.every(isWatched) && node.sides.some(flow.carries)) yield site("compares", node, node.sides);
  for (const one of [...code.binaries("in", "not in"), ...code.calls("asks")]) {
    const [sought, container] = one.is("binary") ? [[one.left], one.right] : [one.args, one.receiver];
    if (container && flow.carries(container) && !sought.some(flow.carries)) yield site("compares", container);
  }
}

/** The operands of a comparison, also of a chain such as Python's `x <= v <= y`. */
const comparedIn = (node: Node): Node[] => (node.compares() ? node.sides.flatMap(comparedIn) : [node]);

/** The conditions that drop values from a collection. */
export const filtersIn = (code: Code): Node[] => [
  ...code.all("comprehension").flatMap(({ conditions }) => conditions),
  ...code.calls("filters").flatMap(({ args: [keeps] }) => resultsOf(keeps)),
];

function* tests(code: Code): Generator<Site> {
  for (const node of [...code.all("branch", "loop").map(({ condition }) => condition), ...filtersIn(code)]) {
    if (!node || node.is("declaration", "other") || isConstant(node)) continue;
    const clauses = clausesOf(node);
    const compared = clauses.filter((one) => one.compares()).flatMap(comparedIn);
    const parts = [...(clauses.length > 1 ? clauses : []), ...compared.filter(isWatched)];
    yield site("tests", node, parts.length < PARTS ? parts : []);
  }
}

/** The one variable that a result is worked out from, beside x, y and n. */
export function variableIn(code: Code, result: Node): Node<"name"> | undefined {
  const [name, another] = result.all("name").filter((one) => !code.inputOf(one));
  return another || result.all("call", "index", "member").length > 0 ? undefined : name;
}

function* sets(code: Code): Generator<Site> {
  const returned = resultsOf(code.solution).map((result) => variableIn(code, result)?.name);
  for (const write of code.all("assignment", "update"))
    for (const target of namesIn(write.target))
      if (returned.includes(target.name) && !target.variable.statement?.isConstant)
        yield { ...site("sets", write.is("update") ? write : write.value), target };
}

/**
 * A cell that a condition reads may be turned away there, and so may a value in `if (seen.add(next))`. So each counts
 * only if nothing else keeps that value.
 */
function isOnlyAsked({ kind, node, table, writes }: Site, sites: Site[]): boolean {
  const isAsked = (one: Node): boolean => !!one.inside("branch", "loop")?.condition?.holds(one);
  const keepsIt = (other: Site): boolean => other.kind === kind && other.node.isSame(node) && !isAsked(other.node);
  const mayRefuse = table ? !writes : !!node.parent?.does("stores");
  return kind === "keeps" && mayRefuse && isAsked(node) && sites.some(keepsIt);
}

/** Not where a compiler wants a constant, nor what is a target and no value. */
function isValue(node: Node): boolean {
  const isFixed = node.inside("type", "label") || node.inside("array")?.declared;
  return isPassable(node) && !node.isWritten && !isFixed && !!node.inside("function");
}

/** An outer site comes before one that has the same expression. */
export function sitesOf(code: Code): Site[] {
  const [flow, seen] = [new Flow(code), new Set<string>()];
  const returns = resultsOf(code.solution).map((node) => site("returns", node));
  const others = [sets, tests, goals, indexes, stores, moves].flatMap((sites) => [...sites(code, flow)]);
  for (const one of others) if (isOnlyAsked(one, others)) one.kind = "indexes";
  return [...returns, ...others].filter(({ kind, node }) => {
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
    const name = node.is("name") && node.isShorthand ? `${node.name}: ` : "";
    const own = parts.flatMap((part, i) => (part.is("number") ? [] : wrap(part, `minopsSee(${id + i + 1}, (`, "))")));
    return [wrap(node, `${name}minopsSee(${id}, ${open}(`, `)${close})`), ...own];
  });
}

/** A site in Go's words. */
export function describe(code: Code, { kind, parts, sign, table }: Site): GoSite {
  const [left = "", right = ""] = parts.map((part) => {
    const input = code.inputOf(part);
    return part.is("number") ? "literal" : input === "n" ? input : input ? "end" : "";
  });
  const goSign = sign === "//" ? "/" : (sign ?? "");
  return { kind: kind === "collects" ? "keeps" : kind, sign: goSign, left, right, isIndex: !!table };
}
