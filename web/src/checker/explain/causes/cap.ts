import type { TestCase } from "../../../engine/methods.ts";
import { type Code, type Edit, edit, LIMIT, type Node, replace, together } from "../../program/index.ts";
import { isFailure } from "../../report/index.ts";
import type { Cause } from "./cause.ts";

const isCap = (node: Node): boolean => node.number > 3 && node.number < LIMIT;

/** Takes the comparison out of its condition, or the whole `if` if it has no other. */
function uncapping(code: Code, { parent, from }: Node): Edit[] {
  const choice = parent?.is("branch") ? parent.parent : undefined;
  if (choice?.is("if") && choice.branches.length === 1) return edit("remove a cap", choice, [code.removal(choice)]);
  if (!parent?.has("and", "or")) return [];
  return edit("remove a cap", parent, (parent.left.from === from ? parent.right : parent.left).bracketed);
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
  // Taking out a bad shortcut looks like taking out a limit. But past a limit, every input fails.
  async isRefuted(go, program, { testCase }) {
    const failsAll = async ([first, ...rest]: TestCase[]): Promise<boolean> =>
      !first || ((await program.run({ cases: [first] })).every(isFailure) && failsAll(rest));
    for (const cases of go.beyond({ testCase })) if (cases.length > 0 && (await failsAll(cases))) return false;
    return true;
  },
  // A size or a depth that the problem does not have is removed, or raised to the problem's own limit.
  *edits(code) {
    for (const one of code.binaries("<", "<=", ">", ">=")) if (one.sides.some(isCap)) yield* uncapping(code, one);
    // A list that is cut to a length is left whole.
    for (const call of code.all("call"))
      if (call.receiver && call.args.some(isCap))
        yield* edit("remove a cap", call.args[0], [replace(call, call.receiver.text)]);
    for (const { table, index } of code.all("index"))
      if (index.is("other") && index.children.some(isCap))
        yield* edit("remove a cap", index, [replace({ from: table.to, to: index.to + 1 }, "")]);
    // Only a size or a bound is raised. A factor of 1,000,001 would just switch its line off.
    const isArithmetic = ({ number, parent }: Node): boolean =>
      !!parent?.has("/", "//", "%") ||
      (!!parent?.has("*") && !parent.left.is("collection")) ||
      (number < 100 && !!parent?.has("==", "!="));
    const caps = code.all("number").filter((one) => isCap(one) && !isArithmetic(one));
    // The same cap often stands in several places, give or take a few cells.
    for (const { value } of caps) {
      const alike = caps.filter((other) => Math.abs(other.value - value) <= value / 100);
      const least = Math.min(...alike.map(({ number }) => number));
      const raised = alike.some((other) => other.value > least) ? LIMIT : LIMIT + 1;
      yield* together(alike.flatMap((other) => edit("raise a cap", other, String(raised + other.value - least))));
    }
  },
};
