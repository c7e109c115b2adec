import { type Edit, replace } from "../edits.ts";
import type { Guesses } from "../guesses.ts";
import { spellingOf } from "../spelling.ts";
import { NAME, type Node, type Syntax } from "../tree.ts";

const LARGEST = /\bINT_MAX\b|\b2147483647\b|\b0x7fffffff\b|(?:std::)?numeric_limits<int>::max\(\)/gi;
const STATEMENT = ["IfStatement", "ExpressionStatement", "AssignStatement", "UpdateStatement"];

/** Lets the statement or condition around the node run only if the test holds. */
function guard(syntax: Syntax, node: Node, test: string): Edit[] {
  const { when, and } = spellingOf(syntax);
  const statement = node.inside(...STATEMENT);
  if (!statement?.is("IfStatement")) return statement ? [replace(statement, when(test, statement.text))] : [];
  const around = statement.children.find(({ from, to }) => from <= node.from && node.to <= to) as Node;
  const condition = around.is("ParenthesizedExpression", "ConditionClause") ? around.children[0] : around;
  const [use, operator, late] = condition.children;
  // The test is there, but comes after the use.
  if (operator?.text === and && late?.text.replace(/\s/g, "") === test.replace(/\s/g, ""))
    return [replace(condition, `${late.text} ${and} ${use.text}`)];
  return [
    replace(condition, `${test} ${and} ${/\|\||\bor\b/.test(condition.text) ? `(${condition.text})` : condition.text}`),
  ];
}

/** The guard on the line that failed, then that one with all the others. Of two for one statement, `applied` takes the first. */
function failedLineFirst(syntax: Syntax, guards: Edit[], line: number | undefined): Edit[][] {
  const own = guards.filter((edit) => syntax.lineOf(edit) === line);
  return [...own.map((edit) => [edit]), [...own, ...guards.filter((edit) => !own.includes(edit))]];
}

/** An index that a move has made is tested before it is used. */
export const indexGuards: Guesses = (syntax, { names: [x, y] }, { line }) => {
  const moved = syntax.subscripts().filter(({ node, index }) => {
    const isMove = index.is("BinaryExpression") && /[*+-]/.test(index.text) && !/[+-]\s*1$/.test(index.text);
    return isMove || (syntax.lineOf(node) === line && index.is(...NAME));
  });
  const untested = moved.filter(({ node, index }) => {
    const outer = node.inside(...STATEMENT)?.inside("IfStatement");
    return syntax.lineOf(node) === line || !outer?.children[1].text.includes(index.text);
  });
  const guards = untested.flatMap(({ node, index }) =>
    guard(syntax, node, index.text.includes("-") ? `${index.text} >= ${x}` : `${index.text} <= ${y}`),
  );
  return failedLineFirst(syntax, guards, line);
};

/** Nothing is added to a cell that still holds the largest integer; or a smaller one stands for infinity. */
export const infinityGuards: Guesses = (syntax, _solution, { line }) => {
  const largest = [...syntax.source.matchAll(LARGEST)];
  const cells = syntax
    .binaries("+")
    .flatMap(({ left, right }) => (right.text === "1" ? [left] : left.text === "1" ? [right] : []));
  const test = (cell: Node): string => `${cell.text} ${spellingOf(syntax).differs} ${largest[0]?.[0]}`;
  const guards = cells.filter(({ text }) => text.endsWith("]")).flatMap((cell) => guard(syntax, cell, test(cell)));
  const smaller = largest.map(({ 0: text, index: from }) => replace({ from, to: from + text.length }, "1000000000"));
  return largest.length > 0 ? [...failedLineFirst(syntax, guards, line), smaller] : [];
};
