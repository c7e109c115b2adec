import { type Edit, edit, LIMIT, type Node, resultsOf } from "../../program/index.ts";
import type { Cause } from "./cause.ts";
import { variableResults } from "./shared.ts";

export const sentinel: Cause = {
  en: {
    title: "It returns something else in place of -1",
    advice: () =>
      "When y was never reached, its cell still holds its initial value. Turn that into -1 before returning.",
  },
  ko: {
    title: "-1 대신 다른 값을 반환하고 있어요",
    advice: () => "y를 만들 수 없으면 그 칸에는 초깃값이 그대로 남아요. 반환하기 전에 -1로 바꿔 주세요.",
  },
  // -1 in place of whatever stands for "not reached".
  *edits(code, failure) {
    const { either, statement, equals } = code.language.spelling;
    const { got, gotText } = failure.verdict === "wrong" ? failure : { got: undefined, gotText: "" };
    const results = variableResults(code);
    const isReturned = (node: Node): boolean => results.some((result) => result.isSame(node));
    const holdsIt = (node: Node): boolean =>
      node.number === got || (node.text === gotText && !(node.is("name") && node.variable.declaration));
    const changed = (node: Node, text: string): Edit[] => edit("return -1", node, text);
    for (const result of resultsOf(code.solution).filter(holdsIt)) yield* changed(result, "-1");
    const last = code.solution?.body.children.at(-1);
    if (last && !last.is("jump"))
      yield* edit("return -1", { from: last.to, to: last.to }, [code.linesAfter(last, statement("return -1"))]);
    const named = code.all("assignment").filter(({ target, sign }) => target.is("name") && !sign);
    for (const { target, value } of named) if (value.number === 0 && isReturned(target)) yield* changed(value, "-1");
    // Counting on from the first value makes it larger, so a test for equality misses it.
    for (const { left, operator, sign } of code.binaries("==", "!="))
      if (isReturned(left)) yield* changed(operator, sign === "!=" ? "<" : ">=");
    const isBlank = (node: Node): boolean => holdsIt(node) || node.does("infinity");
    const names = named.flatMap(({ target, value }) => (isBlank(value) && !isReturned(target) ? target : []));
    const infinities = code.all().filter((one) => one.does("infinity"));
    const blanks = [...names, ...infinities, ...code.all("number").filter(holdsIt)];
    const tests = [...new Set([...blanks.map(({ text }) => text), gotText])].filter(Boolean);
    const unless = (node: Node, test: string): Edit[] => {
      const value = either(`${node.text} ${test}`, "-1", node.text);
      return changed(node, node.parent?.is("jump") ? value : `(${value})`);
    };
    for (const result of results) for (const test of tests) yield* unless(result, `${equals} ${test}`);
    for (const result of results) yield* unless(result, `> ${LIMIT}`);
  },
};
