import { type Edit, replace } from "../edits.ts";
import { aloneThenTogether, type Guesses } from "../guesses.ts";
import { numberIn, numbers, shifted } from "../spelling.ts";
import type { Binary, Node, Syntax } from "../tree.ts";

const LIMIT = 1_000_000;
const FLIPPED: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const MOST_PAIRED = 6;

const comparisons = (syntax: Syntax): Binary[] => syntax.binaries(...Object.keys(FLIPPED));

/** What says how long an array is. */
function sizes(syntax: Syntax): Node[] {
  const { root } = syntax;
  const made = root.all("NewExpression").filter(({ text }) => /Array\b/.test(text));
  const declared = root.all("Declaration").flatMap((node) => node.all("ArgumentList", "ParameterList"));
  return [
    ...syntax.calls("Array", "resize", "assign", "bytearray").map(({ args }) => args[0]),
    ...[...made.map((node) => node.child("ArgList")), ...declared].map((list) => list?.children[0]),
    ...root.all("ArrayDeclarator", "NewDeclarator").map(({ children }) => children.at(-1)),
    ...root.all("Property").map(({ children }) => (children[0].text === "length" ? children[1] : undefined)),
    ...syntax.binaries("*").map(({ left, right }) => (left.is("ArrayExpression") ? right : undefined)),
  ].filter((node) => node !== undefined);
}

/** Each of these could be one too low or too high. */
function starts(syntax: Syntax): Node[] {
  const loops = syntax.root.all("ForStatement").flatMap((loop) => {
    const [first] = (loop.child("ForSpec") ?? loop).children.filter((node) =>
      node.is("VariableDeclaration", "Declaration"),
    );
    return (first?.child("InitDeclarator") ?? first)?.children.slice(-1) ?? [];
  });
  return [...loops, ...syntax.calls("range").flatMap(({ args }) => (args.length > 1 ? args.slice(0, 2) : args))];
}

/** `<` for `<=`, and a size or a start that is off by one. */
export const bounds: Guesses = (syntax, { names: [x, y] }, { error }) => {
  const isEnd = (node: Node, name: string): boolean => node.text === name || (name === y && numberIn(node) === LIMIT);
  const flip = ({ operator }: Binary): Edit => replace(operator, FLIPPED[operator.text]);
  // `value < y` leaves y out, and so does skipping `value >= y`. It is the reverse at x.
  const leavesOut = (name: string, signs: string[]): Edit[] =>
    comparisons(syntax)
      .filter(({ left, operator, right }) => (signs.includes(operator.text) ? isEnd(right, name) : isEnd(left, name)))
      .map(flip);
  const stops = syntax
    .calls("range")
    .flatMap(({ args }) => (args.length === 3 && args[2].text.startsWith("-") ? [] : args.slice(0, 2).slice(-1)));
  const tooShort = [...sizes(syntax), ...stops]
    .filter((node) => (node.mentions(y) || node.text === y) && !/\+\s*[1-9]/.test(node.text))
    .map((node) => shifted(node, 1));
  const limits = numbers(syntax)
    .filter((node) => numberIn(node) === LIMIT)
    .map((node) => replace(node, String(LIMIT + 1)));
  const atY = leavesOut(y, ["<", ">="]);
  const likely = error ? [...tooShort, ...limits, ...atY] : [...atY, ...tooShort, ...limits];
  const pairs = likely.slice(0, MOST_PAIRED).flatMap((one, i, all) => all.slice(i + 1).map((other) => [one, other]));
  // A loop that runs one too far is mended by the opposite flip.
  const tooFar = error
    ? comparisons(syntax)
        .filter(({ operator }) => operator.text === "<=")
        .map((one) => [flip(one)])
    : [];
  const sure = [
    ...likely.map((edit) => [edit]),
    atY,
    tooShort,
    limits,
    [...atY, ...tooShort],
    ...aloneThenTogether(leavesOut(x, [">", "<="])),
  ];
  if (error) return [...sure, ...tooFar];
  return [
    ...sure,
    ...pairs,
    ...comparisons(syntax).map((one) => [flip(one)]),
    ...starts(syntax).flatMap((node) => [[shifted(node, -1)], [shifted(node, 1)]]),
  ];
};

/** A size or a depth that the problem does not have is removed, or raised to the problem's own limit. */
export const caps: Guesses = (syntax) => {
  const isCap = (node: Node): boolean => numberIn(node) > 3 && numberIn(node) < LIMIT;
  const capped = comparisons(syntax).filter(({ left, right }) => [left, right].some(isCap));
  const removals = capped.flatMap(({ node }): Edit[][] => {
    const parent = node.parent?.is("ParenthesizedExpression", "ConditionClause") ? node.parent.parent : node.parent;
    if (parent?.is("IfStatement") && !parent.child("else", "elif")) {
      const indent = syntax.indentOf(parent).length;
      const to = parent.from + parent.text.trimEnd().length;
      return [[replace({ from: parent.from - indent, to: syntax.source[to] === "\n" ? to + 1 : to }, "")]];
    }
    const [left, operator, right] = parent?.children ?? [];
    return parent && /^(&&|\|\||and|or)$/.test(operator?.text ?? "")
      ? [[replace(parent, (left.from === node.from ? right : left).text)]]
      : [];
  });
  // The same cap often stands in several places, give or take a few cells.
  const all = numbers(syntax).filter(
    (node) =>
      isCap(node) && !node.parent?.children.some(({ text }) => /^([=!]==?|%)$/.test(text) && numberIn(node) < 100),
  );
  const raises = all.map((node) => {
    const family = all.filter((other) => Math.abs(numberIn(other) - numberIn(node)) <= numberIn(node) / 100);
    const least = Math.min(...family.map(numberIn));
    const raised = family.some((other) => numberIn(other) > least) ? LIMIT : LIMIT + 1;
    return family.map((other) => replace(other, String(raised + numberIn(other) - least)));
  });
  return [...removals, ...raises];
};
