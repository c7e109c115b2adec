import type { Code } from "../../languages/language.ts";
import { numberIn, numbers } from "../../program/numbers.ts";
import { replace, type Splice } from "../../program/splices.ts";
import type { Node } from "../../program/tree.ts";
import type { Cause } from "./cause.ts";
import { LIMIT } from "./shared.ts";

const isCap = (node: Node): boolean => numberIn(node) > 3 && numberIn(node) < LIMIT;

/** Takes the comparison out of its condition, or the whole `if` if it has no other. */
function removal(code: Code, comparison: Node): Splice[] {
  const parent = comparison.parent?.is("any parentheses") ? comparison.parent.parent : comparison.parent;
  if (parent?.is("IfStatement") && !parent.child("keyword else", "keyword elif")) {
    const [from, to] = [parent.from - code.indentOf(parent).length, parent.from + parent.text.trimEnd().length];
    return [replace({ from, to: code.source[to] === "\n" ? to + 1 : to }, "")];
  }
  const [left, operator, right] = parent?.children ?? [];
  if (!parent || !/^(&&|\|\||and|or)$/.test(operator?.text ?? "")) return [];
  return [replace(parent, (left.from === comparison.from ? right : left).text)];
}

export const cap: Cause = {
  en: {
    title: "It stops at a limit that the problem does not have",
    advice: () => "Values go up to 1,000,000, and a shortest path can take 499,999 operations.",
  },
  ko: {
    title: "문제에 없는 제한을 두고 있어요",
    advice: () => "값은 1,000,000까지 커지고, 답도 499,999까지 나올 수 있어요.",
  },
  // A size or a depth that the problem does not have is removed, or raised to the problem's own limit.
  repairs(code) {
    const capped = code.binaries("<", "<=", ">", ">=").filter(({ left, right }) => [left, right].some(isCap));
    const isArithmetic = (node: Node): boolean =>
      numberIn(node) < 100 && !!node.parent?.children.some(({ text }) => /^([=!]==?|%)$/.test(text));
    const caps = numbers(code).filter((node) => isCap(node) && !isArithmetic(node));
    // The same cap often stands in several places, give or take a few cells.
    const raises = caps.map((node) => {
      const family = caps.filter((other) => Math.abs(numberIn(other) - numberIn(node)) <= numberIn(node) / 100);
      const least = Math.min(...family.map(numberIn));
      const raised = family.some((other) => numberIn(other) > least) ? LIMIT : LIMIT + 1;
      return family.map((other) => replace(other, String(raised + numberIn(other) - least)));
    });
    return [...capped.map(({ node }) => removal(code, node)), ...raises];
  },
};
