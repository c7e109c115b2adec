import { after, type Edit, replace } from "../edits.ts";
import type { Guesses } from "../guesses.ts";
import { linesBefore, numberIn, numbers, opening, shifted, spellingOf } from "../spelling.ts";
import { FUNCTION, NAME, type Node, type Solution, type Syntax } from "../tree.ts";

const INFINITY = /Infinity|Number\.MAX_\w+|float\(["']inf["']\)|math\.inf|sys\.maxsize|INT_MAX/g;

/** What `solution` returns, through both sides of a conditional, last first. */
function results(syntax: Syntax, { node }: Solution): Node[] {
  const sides = (value: Node): Node[] => {
    if (value.is("ParenthesizedExpression")) return value.children.flatMap(sides);
    if (!value.is("ConditionalExpression")) return [value];
    const parts = value.children.filter((part) => !part.is("LogicOp", "if", "else"));
    return [parts[syntax.language === "python" ? 0 : 1], parts[2]].filter(Boolean).flatMap(sides);
  };
  const own = node.all("ReturnStatement").filter((statement) => statement.inside(...FUNCTION) === node);
  return own.flatMap(({ children }) => children.slice(1).flatMap(sides)).reverse();
}

const isConstant = (node: Node): boolean => !Number.isNaN(numberIn(node));

export const sameValue: Guesses = (syntax, { names: [x, y] }) => {
  const { when, statement, equals } = spellingOf(syntax);
  const first = opening(syntax);
  return first ? [[linesBefore(syntax, first, [when(`${x} ${equals} ${y}`, statement("return 0"))])]] : [];
};

/** -1 in place of whatever stands for "not reached". */
export const sentinels: Guesses = (syntax, solution, { got, gotText = "" }) => {
  const { either, statement, equals } = spellingOf(syntax);
  const returned = results(syntax, solution);
  const variables = returned.filter((node) => !isConstant(node));
  const holdsIt = (node: Node): boolean => numberIn(node) === got || node.text === gotText;
  const definitions = syntax.root.all(...NAME).flatMap((name) => {
    const value = name.parent?.children
      .slice(name.parent.children.indexOf(name) + 1)
      .find((node) => !/^(=|:.*)$/.test(node.text));
    return value && /Declarat|Assign|Preproc/.test(name.parent?.type ?? "") ? [{ name, value }] : [];
  });
  const named = definitions.filter(({ value }) => holdsIt(value) || value.text.match(INFINITY)?.[0] === value.text);
  const spellings = [
    ...named.map(({ name }) => name.text).filter((name) => !variables.some(({ text }) => text === name)),
    ...(syntax.source.match(INFINITY) ?? []),
    ...numbers(syntax)
      .filter(holdsIt)
      .map(({ text }) => text),
    gotText,
  ];
  const unless = (node: Node, test: string): Edit[] => {
    const value = either(`${node.text} ${test}`, "-1", node.text);
    return [replace(node, node.parent?.is("ReturnStatement") ? value : `(${value})`)];
  };
  const last = solution.statements.at(-1) as Node;
  const end = { from: last.from, to: last.from + last.text.trimEnd().length };
  return [
    ...returned.filter(holdsIt).map((node) => [replace(node, "-1")]),
    last.is("ReturnStatement") ? [] : [after(end, `\n${syntax.indentOf(last)}${statement("return -1")}`)],
    ...definitions
      .filter(({ name, value }) => value.text === "0" && variables.some(({ text }) => text === name.text))
      .map(({ value }) => [replace(value, "-1")]),
    ...variables.flatMap((node) =>
      [...new Set(spellings)].filter(Boolean).map((spelling) => unless(node, `${equals} ${spelling}`)),
    ),
    ...variables.map((node) => unless(node, "> 1000000")),
  ];
};

/** A count that starts at 1 for 0 or the reverse, or a result that needs 1 more or less. */
export const starts: Guesses = (syntax, solution, { got, testCase }) => {
  const by = Number(got) > (testCase?.[3] ?? 0) ? -1 : 1;
  const [x, y] = solution.names;
  const setsUp = (node: Node): boolean => {
    const statement = node.inside("VariableDeclaration", "Declaration", "AssignStatement", "ExpressionStatement");
    const isValue =
      !node.parent?.is("BinaryExpression", "UnaryExpression", "Subscript", "UpdateStatement") &&
      !/[+-]=|\[\d\]$/.test(node.parent?.text ?? "");
    return (
      isValue &&
      statement !== undefined &&
      (statement.mentions(x) || statement.mentions(y) || !statement.text.includes("("))
    );
  };
  const seeds = syntax.root
    .all("Number")
    .filter(
      (node) =>
        (node.text === "0" || node.text === "1") &&
        Number(node.text) + by >= 0 &&
        Number(node.text) + by <= 1 &&
        setsUp(node),
    );
  const variables = results(syntax, solution).filter((node) => !isConstant(node));
  const [undone, others] = [
    variables.filter(({ text }) => /[+-]\s*1$/.test(text)),
    variables.filter(({ text }) => !/[+-]\s*1$/.test(text)),
  ];
  return [
    ...[...undone, ...seeds, ...others].map((node) => [shifted(node, by)]),
    variables.map((node) => shifted(node, by)),
  ];
};
