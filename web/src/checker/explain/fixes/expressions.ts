// Changes within an expression: another sign, word, number or variable, and one term more or less.

import type { Code } from "../../languages/language.ts";
import { isCollection } from "../../program/flow.ts";
import { namesIn, parametersOf, results } from "../../program/functions.ts";
import { numberIn, shifted } from "../../program/numbers.ts";
import { replace } from "../../program/splices.ts";
import { assignmentsIn, bare, isComparison, isLogical, loopIn, operandsOf, signOf } from "../../program/statements.ts";
import { callIn, type Node } from "../../program/tree.ts";
import { type Change, replacing } from "./change.ts";

function signs({ root, language: { spelling } }: Code): Change[] {
  const { equals, differs, and, or, rivals } = spelling;
  const division = rivals.some((words) => words.includes("//")) ? "//" : "/";
  /** Signs that stand for each other, the likeliest first, with the size of such a change. */
  const groups: [number, string[][]][] = [
    [1, [["<", "<="], [">", ">="], [equals, differs], ["++", "--"], ["+=", "-="], ...rivals]],
    [1.15, [[and, or]]],
    [1.35, [["+", "-"]]],
    [
      1.4,
      [
        ["<", "<=", ">", ">=", equals, differs],
        ["+", "-", "*", division, "%"],
        ["+=", "-=", "*=", `${division}=`, "="],
      ],
    ],
  ];
  return root.leaves().flatMap((leaf) => {
    const word = leaf.text.replace(/^==$/, equals).replace(/^!=$/, differs);
    const isPunctuation = leaf.inside("TemplateArgumentList", "PreprocDirective") || leaf.parent?.is("UnaryExpression");
    if (isPunctuation || (word === "=" && !leaf.parent?.is("AssignStatement", "AssignmentExpression"))) return [];
    if (word === "=") return replacing(leaf, ["+="], 1.4);
    return groups.flatMap(([size, all]) =>
      replacing(
        leaf,
        all
          .filter((one) => one.includes(word))
          .flat()
          .filter((other) => other !== word && (other !== "/" || division === "/")),
        size,
      ),
    );
  });
}

function numbers(code: Code): Change[] {
  const n = code.solution?.names[2] ?? [];
  return code.root.all("any number").flatMap((digits) => {
    const at = digits.parent?.is("UnaryExpression") && digits.parent.text.startsWith("-") ? digits.parent : digits;
    const value = numberIn(at);
    if (!Number.isInteger(value) || Math.abs(value) > 9) return [];
    const isOperand = !!at.parent?.is("BinaryExpression") && !isComparison(at.parent);
    const factors = at.parent && /^[*/%]/.test(signOf(at.parent)) ? [2, 3] : [];
    const nearby = [value - 1, value + 1, -value].filter(
      (other) => other >= (factors.length > 0 ? 4 : isOperand ? 1 : -1) && other !== value,
    );
    const further = [
      ...(value === 0 || isOperand ? [] : ["0"]),
      ...(isOperand ? [n].flat() : (code.solution?.names.slice(0, 1) ?? [])),
    ];
    // A line that was copied for the next move often keeps the old factor.
    return [
      ...replacing(at, factors.map(String), 1),
      ...replacing(at, [...new Set(nearby.map(String))], 1.2),
      ...replacing(at, further, 2),
    ];
  });
}

/** One side of a calculation or of a condition goes, or a negation comes or goes. */
function terms({ root, language: { spelling } }: Code): Change[] {
  const dropped = root.all("BinaryExpression").flatMap((node) => {
    const sides = operandsOf(node).filter((side) => !side.is("any number"));
    if (isLogical(node))
      return replacing(
        node,
        sides.map(({ text }) => text),
        1.1,
      );
    return /^([+*-]|\/\/?)$/.test(signOf(node))
      ? replacing(
          node,
          sides.slice(0, 1).map(({ text }) => text),
          1.3,
        )
      : [];
  });
  const negations = root.all("UnaryExpression").filter(({ text }) => text.startsWith(spelling.not.trim()));
  const memberships = root.all("BinaryExpression").filter((node) => signOf(node) === "in" && spelling.not !== "!");
  const tested = root
    .matching((node) => isLogical(node) || node.is("IfStatement", "WhileStatement"))
    .flatMap((node) => (isLogical(node) ? operandsOf(node) : node.children.slice(1, 2)))
    .map(bare);
  const flags = tested.filter((node) => node.is("any name", "any call", "any subscript"));
  const remainders = tested.filter((node) => signOf(node) === "%");
  return [
    ...dropped,
    ...negations.flatMap((node) => replacing(node, [node.children[node.children.length - 1].text], 1.2)),
    ...flags.flatMap((node) => replacing(node, [spelling.not + node.text], 1.2)),
    ...remainders.flatMap((node) => replacing(node, [`${node.text} ${spelling.equals} 0`], 1)),
    ...memberships.flatMap((node) => {
      const [left, right] = operandsOf(node);
      return replacing(node, [`${left.text} ${node.children.length > 3 ? "in" : "not in"} ${right.text}`], 1.2);
    }),
  ];
}

/** One more or one less, where a value is passed, stored, compared or returned. */
function offsets(code: Code): Change[] {
  const { root } = code;
  const values = [
    ...root
      .all("any arguments", "TupleExpression", "ArrayExpression", "InitializerList")
      .flatMap(({ children }) => children),
    ...root.matching(isComparison).flatMap(operandsOf),
    ...assignmentsIn(root).flatMap((one) => one.values),
    ...root.all("any function").flatMap(results),
  ];
  const isTarget = (node: Node): boolean => !!node.parent?.following.some((one) => one.is("AssignOp", "keyword in"));
  const isNumeric = (node: Node): boolean =>
    node.is("any name", "any subscript", "any member") ||
    /\b(get|min|len)\(.*\)$/.test(node.text) ||
    /^[+*-]$/.test(signOf(node));
  return [...new Set(values)]
    .filter((node) => isNumeric(node) && !isTarget(node))
    .flatMap((at) =>
      ([1, -1] as const).map((by) => {
        const edit = shifted(at, by);
        const needsNone = !!at.parent && isComparison(at.parent) && edit.insert.startsWith("(");
        return { at, edits: [needsNone ? replace(at, edit.insert.slice(1, -1)) : edit], size: 1.6 };
      }),
    );
}

/** `count++` as a value becomes `count + 1`, which leaves the variable as it is. */
function updates({ root }: Code): Change[] {
  const passed = root
    .matching((node) => node.is("any arguments") || isCollection(node))
    .flatMap(({ children }) => children);
  return [...passed, ...assignmentsIn(root).flatMap(({ values }) => values)].flatMap((at) => {
    const isUpdate = /^\+\+|\+\+$/.test(at.text) && !at.is("BinaryExpression", "Property");
    return isUpdate ? replacing(at, [`${at.text.replace("++", "")} + 1`], 1.3) : [];
  });
}

/** Each name that is read or set again, for another that is declared before it and is used in the same way. */
function variables(code: Code): Change[] {
  const { root } = code;
  const declared = [
    ...assignmentsIn(root).flatMap(({ targets, sign }) => (sign === "=" ? targets.flatMap(namesIn) : [])),
    ...root.all("any loop").flatMap((loop) => loopIn(loop).variables),
    ...root.all("any function").flatMap(parametersOf),
    ...root
      .all("any declaration")
      .flatMap(({ children }) =>
        children.filter((one) => one.is("Identifier", "VariableDefinition", "FunctionDeclarator")).flatMap(namesIn),
      ),
  ];
  const holders = [
    ...code.subscripts().map(({ array }) => array),
    ...root.all("any call").flatMap((node) => callIn(node)?.receiver ?? []),
  ];
  const isContainer = (name: string): boolean => holders.some(({ text }) => text === name);
  const isVisible = (name: Node, at: Node): boolean => {
    const scope = name.inside("any function", "CompoundStatement", "Block") ?? root;
    return (name.from < at.from || !!name.parent?.holds(at)) && scope.holds(at);
  };
  const isSetAgain = (name: Node): boolean =>
    !!name.parent?.is("AssignStatement", "AssignmentExpression") &&
    declared.some(({ text, from }) => text === name.text && from < name.from);
  const uses = root
    .all("any name")
    .filter((name) => (declared.includes(name) ? isSetAgain(name) : declared.some(({ text }) => text === name.text)));
  return uses.flatMap((at) => {
    const others = declared.filter((name) => isVisible(name, at) && isContainer(name.text) === isContainer(at.text));
    const isOperand = !!at.parent?.is("BinaryExpression") && !isComparison(at.parent) && !isLogical(at.parent);
    return replacing(at, [...new Set(others.map(({ text }) => text)), ...(isOperand ? ["1", "2", "3"] : [])], 2);
  });
}

const pitfalls = (code: Code): Change[] =>
  (code.language.idioms.pitfalls?.(code) ?? []).map((mend) => ({ size: 1.5, ...mend }));

export const expressionChanges = (code: Code): Change[] =>
  [signs, numbers, terms, offsets, updates, variables, pitfalls].flatMap((changes) => changes(code));
