// Where the steps of a language with braces are, and which variables each can see. Every line keeps its number.

import { namesIn, parametersOf } from "../program/functions.ts";
import { type Wrap, wrap } from "../program/splices.ts";
import { branchesOf, emptyBodyOf, isStatement, loopIn, statementsOf } from "../program/statements.ts";
import type { Node, Syntax } from "../program/tree.ts";

export interface Dialect {
  /** An expression that reports a step. Each variable is its name where it is declared. */
  step(line: number, variables: Node[], unlessThere: boolean): string;
  /** Puts a step before a loop's condition, where a comma cannot. Undefined for one that must stay as it is. */
  beforeTest?(test: Node, step: string): Wrap | undefined;
  /** What tells the recorder that this function starts and ends. Undefined for one that gets no steps. */
  call(owner: Node, firstStep: string): Wrap[] | undefined;
  /** Whether a function inside another may name that variable of the outer one. */
  reaches(owner: Node, variable: Node): boolean;
  /** Where the compiler refuses to read a variable that may have no value. */
  hasValue?(variable: Node, place: Node): boolean;
}

/** An empty statement, or a directive such as "use strict", which must stay first. */
const DOES_NOTHING = /^(["'][\w ]*["'])?;?$/;

function declaredBy(statement: Node): Node[] {
  if (statement.is("ExportDeclaration")) return statement.children.flatMap(declaredBy);
  if (!statement.is("any declaration")) return [];
  const { children } = statement;
  // Inside a function, what looks like a function's declaration is a variable with arguments.
  const isVariable = (part: Node, i: number): boolean =>
    children[i - 1]?.text !== "=" && (!part.is("FunctionDeclarator") || !!statement.inside("any function"));
  return children.filter(isVariable).flatMap(namesIn);
}

/** The outer ones first. `extras` are those that the place itself declares. */
function variablesAt(place: Node, dialect: Dialect, extras: Node[] = []): Node[] {
  const found = [extras];
  const owners: Node[] = [];
  for (let node = place; node.parent; node = node.parent) {
    const { parent } = node;
    // A field is in scope before its declaration too.
    const end = parent.is("ClassBody") ? undefined : parent.children.indexOf(node);
    const earlier = parent.children.slice(0, end).flatMap(declaredBy);
    const isBody = parent.is("any loop") && loopIn(parent).body === node;
    const own = parent.is("any function") ? parametersOf(parent) : isBody ? loopIn(parent).variables : earlier;
    const isGlobal = !parent.parent;
    const isVisible = (name: Node): boolean =>
      isGlobal ? !!owners.at(-1)?.mentions(name.text) : owners.every((owner) => dialect.reaches(owner, name));
    found.unshift(own.filter(isVisible));
    if (parent.is("any function")) owners.push(parent);
  }
  const innermost = [...new Map(found.flat().map((name) => [name.text, name])).values()];
  return innermost.filter((name) => dialect.hasValue?.(name, place) ?? true);
}

export function braceSteps(code: Syntax, dialect: Dialect): Wrap[] {
  const wraps: Wrap[] = [];
  const stepAt = (place: Node, at = place, unlessThere = false, extras?: Node[]): string =>
    dialect.step(code.lineOf(at), variablesAt(place, dialect, extras), unlessThere);
  const stepped = code.root.all("any function").filter((owner) => {
    const body = owner.child("any block") ?? (owner.children.at(-1) as Node);
    const call = dialect.call(owner, stepAt(body));
    wraps.push(...(call ?? []));
    return call;
  });
  /** No statement may stand before a field, or before the one that follows the arrow of a `case`. */
  const isStepped = (node: Node): boolean =>
    stepped.includes(node.inside("any function") as Node) && !node.parent?.is("ClassBody", "SwitchRule");
  const { beforeTest = (test, step) => wrap(test, `(${step}, `, ")") } = dialect;
  const inBraces = (body?: Node, opening = ""): void => {
    if (body && (opening || !body.is("any block"))) wraps.push(wrap(body, `{${opening}`, "}"));
  };
  /** A line is one step, however many statements it has. */
  const startsLine = (statement: Node): boolean => {
    const siblings = statement.parent?.children ?? [];
    let earlier: Node | undefined = siblings.slice(0, siblings.indexOf(statement)).findLast(isStatement);
    for (let outer = statement.parent; outer && !earlier && !outer.is("any function"); outer = outer.parent)
      if (isStatement(outer)) earlier = outer;
    return !earlier || code.lineOf(earlier) < code.lineOf(statement);
  };

  // An outer statement comes first, so its braces go around the steps of those inside it.
  for (const statement of statementsOf(code.root).filter(isStepped)) {
    const loop = statement.is("any loop") ? loopIn(statement) : undefined;
    const condition = loop?.condition && !/Declaration|Clause/.test(loop.condition.type) ? loop.condition : undefined;
    const test = condition && beforeTest(condition, stepAt(statement, condition, false, loop?.variables));
    const isOwnStep =
      startsLine(statement) && !DOES_NOTHING.test(statement.text) && !(test && statement.is("WhileStatement"));
    if (isOwnStep && !statement.parent?.is("LabeledStatement")) wraps.push(wrap(statement, `${stepAt(statement)};`));
    if (statement.is("IfStatement")) for (const { body } of branchesOf(statement)) inBraces(body);
    if (!loop) continue;
    if (test) wraps.push(test);
    const empty = !test && emptyBodyOf(loop);
    if (empty) wraps.push(wrap(empty, `{${stepAt(statement)}`, "}"));
    const isOnItsLine = !!loop.body && code.lineOf({ from: loop.body.to }) === code.lineOf(statement);
    inBraces(loop.body, test || !loop.body ? "" : `${stepAt(loop.body, statement, !isOnItsLine)};`);
  }
  return wraps;
}
