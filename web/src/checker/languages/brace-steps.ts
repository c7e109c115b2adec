// Where the steps of a language with braces are, and which variables each can see. Every line keeps its number.

import { type Code, isStatement, type Node, type Variable, variablesAt, type Wrap, wrap } from "../program/index.ts";

export interface Stepping {
  /** An expression that reports a step. */
  step(line: number, variables: Variable[], unlessThere: boolean): string;
  /** Puts a step before a loop's condition, where a comma cannot. Undefined for one that must stay as it is. */
  beforeTest?(test: Node, step: string): Wrap | undefined;
  /** What tells the recorder that this function starts and ends. False for one that gets no steps. */
  call(owner: Node<"function">, firstStep: string): Wrap[] | false;
  /** Whether a function inside another, or in a class, may name that variable from outside it. */
  reaches(owner: Node<"function">, variable: Variable): boolean;
  /** Where the compiler refuses to read a variable that may have no value. */
  hasValue?(variable: Variable, place: Node): boolean;
}

/** A function, a class and a macro are not shown, and a global only in a function that uses it. */
function shownAt(place: Node, { reaches, hasValue }: Stepping): Variable[] {
  const around: Node<"function">[] = [];
  for (let owner = place.inside("function"); owner; owner = owner.inside("function")) around.push(owner);
  return variablesAt(place).filter((variable) => {
    const { declaration, scope, statement } = variable;
    const owners = around.filter((owner) => scope.holds(owner) && owner !== scope);
    const isValue = statement || (scope.is("function") && scope.parameters.some((one) => one === declaration));
    const isSeen = scope.parent ? owners.every((one) => reaches(one, variable)) : owners.at(-1)?.mentions(variable);
    return isValue && isSeen && (hasValue?.(variable, place) ?? true);
  });
}

export function braceSteps(code: Code, stepping: Stepping): Wrap[] {
  const wraps: Wrap[] = [];
  const stepAt = (place: Node, at = place, unlessThere = false): string =>
    stepping.step(code.lineOf(at), shownAt(place, stepping), unlessThere);
  const stepped = code.all("function").filter((owner) => {
    const call = stepping.call(owner, stepAt(owner.body));
    wraps.push(...(call || []));
    return call;
  });
  const { beforeTest = (test, step) => wrap(test, `(${step}, `, ")") } = stepping;
  const inBraces = (body: Node<"block">, opening = ""): void => {
    if (opening || body.form === "single") wraps.push(wrap(body, `{${opening}`, "}"));
  };
  /** A line is one step, however many statements it has. */
  const isFirstOnLine = (statement: Node): boolean => {
    const siblings = statement.parent?.children ?? [];
    let earlier: Node | undefined = siblings.slice(0, siblings.indexOf(statement)).findLast(isStatement);
    for (let outer = statement.parent; outer && !earlier && !outer.is("function"); outer = outer.parent)
      if (isStatement(outer)) earlier = outer;
    return !earlier || code.lineOf(earlier) < code.lineOf(statement);
  };

  // An outer statement comes first, so its braces go around the steps of those inside it.
  for (const node of code.all().filter((one) => stepped.includes(one.inside("function") as Node<"function">))) {
    const { condition } = node.is("loop") ? node : {};
    const test = condition && !condition.is("other", "declaration") && beforeTest(condition, stepAt(condition));
    const isOwnStep = isStatement(node) && !(test && node.is("loop") && node.form === "while");
    if (isOwnStep && isFirstOnLine(node)) wraps.push(wrap(node, `${stepAt(node)};`));
    if (node.is("branch")) inBraces(node.body);
    if (!node.is("loop")) continue;
    if (test) wraps.push(test);
    inBraces(node.body, test ? "" : `${stepAt(node.body, node, code.linesOf(node.body)[1] !== code.lineOf(node))};`);
  }
  return wraps;
}
