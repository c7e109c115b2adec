import { results } from "../../program/functions.ts";
import { numberIn, numbers } from "../../program/numbers.ts";
import { after, replace, type Splice } from "../../program/splices.ts";
import type { Node } from "../../program/tree.ts";
import type { Cause } from "./cause.ts";
import { LIMIT, variableResults } from "./shared.ts";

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
  repairs(code, solution, failure) {
    const { either, statement, equals, infinity } = code.language.spelling;
    const { got, gotText } = failure.verdict === "wrong" ? failure : { got: undefined, gotText: "" };
    const variables = variableResults(solution);
    const isReturned = (name: Node): boolean => variables.some(({ text }) => text === name.text);
    const holdsIt = (node: Node): boolean => numberIn(node) === got || node.text === gotText;
    const definitions = code.root.all("any name").flatMap((name) => {
      const value = name.following.find(({ text }) => !/^(=|:.*)$/.test(text));
      return value && name.parent?.is("any definition") ? [{ name, value }] : [];
    });
    const named = definitions.filter(({ value }) => holdsIt(value) || infinity.exec(value.text)?.[0] === value.text);
    const spellings = [
      ...named.flatMap(({ name }) => (isReturned(name) ? [] : name.text)),
      ...(code.source.match(new RegExp(infinity, "g")) ?? []),
      ...numbers(code).flatMap((node) => (holdsIt(node) ? node.text : [])),
      gotText,
    ];
    const tests = [...new Set(spellings)].filter(Boolean).map((spelling) => `${equals} ${spelling}`);
    const unless = (node: Node, test: string): Splice[] => {
      const value = either(`${node.text} ${test}`, "-1", node.text);
      return [replace(node, node.parent?.is("ReturnStatement") ? value : `(${value})`)];
    };
    const ending = solution.statements.slice(-1).flatMap((last) => {
      const end = { from: last.from, to: last.from + last.text.trimEnd().length };
      return last.is("ReturnStatement") ? [] : after(end, `\n${code.indentOf(last)}${statement("return -1")}`);
    });
    const zeros = definitions.flatMap(({ name, value }) => (value.text === "0" && isReturned(name) ? value : []));
    const minusOne = (node: Node): Splice[] => [replace(node, "-1")];
    // Counting on from the first value makes it larger, so a test for equality misses it.
    const widened = code
      .binaries("==", "===", "!=", "!==")
      .filter(({ left }) => isReturned(left))
      .map(({ operator }) => [replace(operator, operator.text.startsWith("!") ? "<" : ">=")]);
    return [
      ...results(solution.node).filter(holdsIt).map(minusOne),
      ending,
      ...zeros.map(minusOne),
      ...widened,
      ...variables.flatMap((node) => tests.map((test) => unless(node, test))),
      ...variables.map((node) => unless(node, `> ${LIMIT}`)),
    ];
  },
};
