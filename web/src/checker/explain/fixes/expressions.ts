// Edits within an expression: another sign, word, number or variable, and one term more or less.

import type { Code, Edit, Node, Sign, Variable } from "../../program/index.ts";
import { ARITHMETIC, edit, replace, resultsOf, shifted, variablesAt } from "../../program/index.ts";
import { replacing } from "./mutators.ts";

const MOVES = 3;

function* signs(code: Code): Generator<Edit> {
  const { equals, differs, and, or, divide, rivals } = code.language.spelling;
  /** Signs that stand for each other, the likeliest first, with the cost of such a change. */
  const rows: [cost: number, groups: string][] = [
    [1, `< <=, > >=, ${equals} ${differs}, ++ --, += -=, / ${divide}, ${rivals}`],
    [1.15, `${and} ${or}`],
    [1.35, "+ -"],
    [1.4, `< <= > >= ${equals} ${differs}, + - * ${divide} %, += -= *= ${divide}= =`],
  ];
  const groups = rows.flatMap(([cost, row]) => row.split(", ").map((group) => ({ cost, words: group.split(" ") })));
  const spellings: Partial<Record<Sign, string>> = { "==": equals, "!=": differs, and, or };
  for (const at of code.all("word", "literal", "name")) {
    const { parent } = at;
    const isSign = parent?.is("binary", "assignment", "update") && parent.operator === at;
    // A function of the library's may be taken for another, as a method may.
    if (at.is("name") && at.variable.declaration) continue;
    const word = (isSign && parent.is("binary") && spellings[parent.sign]) || at.text;
    if (!isSign && !rivals.split(/,? /).includes(word)) continue;
    const isTested = !!parent?.inside("branch", "loop")?.condition?.holds(at);
    if (word === "=" && isTested) yield* edit("compare for =", at, equals, 1, "compared");
    const fits = (one: string): boolean =>
      one !== word && (word === "=" ? one === "+=" : one !== "/" || divide === "/");
    for (const { cost, words } of groups)
      if (words.includes(word)) yield* replacing("another sign", cost, at, ...words.filter(fits));
  }
}

function* numbers(code: Code): Generator<Edit> {
  for (const at of code.all("number").filter(({ value }) => Number.isInteger(value) && Math.abs(value) <= 9)) {
    const { value, parent } = at;
    const isOperand = parent?.is("binary") && !parent.compares();
    const isFactor = parent?.has("*", "/", "//", "%");
    // A line that was copied for the next move often keeps the old factor.
    if (isFactor) yield* replacing("another factor", 1, at, "2", "3");
    const nearby = [value - 1, value + 1, -value].filter((other) => other >= (isFactor ? 4 : isOperand ? 1 : -1));
    yield* replacing("a nearby number", 1.2, at, ...new Set(nearby.map(String)));
    const input = code.inputAt(isOperand ? "n" : "x", at);
    if (!isOperand && value !== 0) yield* edit("zero for a number", at, "0", 2);
    if (input) yield* edit("an input for a number", at, input.name, 2);
  }
}

/** One side of a calculation or of a condition goes, or a negation comes or goes. */
function* terms(code: Code): Generator<Edit> {
  const { not, equals } = code.language.spelling;
  const kept = ({ sides }: Node<"binary">): string[] => sides.flatMap((one) => (one.is("number") ? [] : one.bracketed));
  for (const at of code.all("binary", "unary")) {
    if (at.has("and", "or")) yield* replacing("drop a clause", 1.1, at, ...kept(at));
    if (at.has("+", "-", "*", "/", "//")) yield* replacing("drop a term", 1.3, at, ...kept(at).slice(0, 1));
    if (at.has("in", "not in") && not !== "!") yield* replacing("negate", 1.2, at.operator, "in", "not in");
    if (at.is("unary") && at.sign === "not") yield* replacing("negate", 1.2, at, at.operand.bracketed);
  }
  for (const all of code.all("collection", "call").map((one) => (one.is("call") ? one.args : one.members)))
    for (const [i, at] of all.entries()) {
      const span =
        i > 0 ? { from: all[i - 1].outer.to, to: at.outer.to } : { from: at.outer.from, to: all[1]?.outer.from };
      if (all.length > MOVES) yield* edit("drop an element", at, [replace(span, "")], 1);
    }
  const conditions = code.all("branch", "loop").flatMap(({ condition }) => condition ?? []);
  for (const at of [...conditions, ...code.binaries("and", "or").flatMap(({ sides }) => sides)]) {
    if (at.is("name", "call", "index", "member")) yield* replacing("negate", 1.2, at, not + at.text);
    if (at.has("%")) yield* replacing("test a remainder", 1, at, `${at.text} ${equals} 0`);
  }
}

/** One more or one less where a value is passed, stored, compared or returned, and `count + 1` for `count++`. */
function* offsets(code: Code): Generator<Edit> {
  for (const one of code.all()) {
    const handed = one.is("call") ? one.args : one.is("collection") ? one.members : one.is("assignment") && [one.value];
    for (const at of handed || (one.compares() ? one.sides : resultsOf(one))) {
      if (at.is("update") && at.sign === "+" && handed)
        yield* replacing("add for ++", 1.3, at, `${at.target.text} + 1`);
      const isVariable = at.is("name") ? !at.isShorthand && !at.declares : at.is("index", "member");
      if (!at.isWritten && (isVariable || at.does("reads", "minimises", "measures") || at.has("+", "-", "*")))
        yield* replacing("one more or less", 1.6, at, shifted(at, 1), shifted(at, -1));
    }
  }
}

/** Each name that is read or set again, for another that can be named there and is used in the same way. */
function* variables(code: Code): Generator<Edit> {
  const defined = code.all("function", "class").map(({ declared }) => declared);
  const isValue = ({ declaration }: Variable): boolean => !!declaration && !defined.includes(declaration);
  const holders = code.all("index", "call").map((one) => (one.is("index") ? one.table : one.receiver));
  const containers = new Set(holders.map((one) => one?.is("name") && one.variable));
  for (const at of code.all("name")) {
    const { variable, parent } = at;
    if (!isValue(variable) || at === variable.declaration || at.isShorthand || parent?.is("outer")) continue;
    const isAlike = (one: Variable): boolean => isValue(one) && containers.has(one) === containers.has(variable);
    // What the program leaves as it is must not start to change.
    const fits = (one: Variable): boolean =>
      !at.isWritten || !code.inputOf(one.declaration) || one.names.some(({ isWritten }) => isWritten);
    const others = variablesAt(at).flatMap((one) => (one !== variable && isAlike(one) && fits(one) ? one.name : []));
    if (parent?.compares()) yield* edit("zero for a variable", at, "0", 1.5);
    for (const text of [...others, ...(parent?.has(...ARITHMETIC) ? "123" : [])])
      yield* edit("another variable", at, text, 2);
  }
}

const pitfalls = (code: Code): Edit[] => code.language.idioms.pitfalls?.(code) ?? [];

export const expressionEdits = (code: Code): Edit[] =>
  [signs, numbers, terms, offsets, variables, pitfalls].flatMap((mutator) => [...mutator(code)]);
