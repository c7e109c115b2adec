import { type Code, edit, type Node, type Variable } from "../../program/index.ts";
import type { Cause } from "./cause.ts";

/** It is set again or, unless it is a number, it is used in some other way than to read its cells. */
function mayChange({ names, declaration, firstValue: value }: Variable): boolean {
  const isScalar = value?.is("number", "literal", "function") || value?.does("infinity");
  return names.some((name) => {
    let part: Node = name;
    while (part.parent?.is("index") && part.parent.table === part) part = part.parent;
    const isRead = isScalar || part !== name || name.parent?.is("loop", "clause") || name.parent?.does("measures");
    const isCalled = part.parent?.is("call") && part.parent.receiver === part;
    return name !== declaration && (part.isWritten || isCalled || !isRead);
  });
}

/** The variables that outlast a call, and that one may change. */
const globalsIn = (code: Code): Variable[] =>
  code.variables.filter((variable) => {
    const { declaration, scope } = variable;
    const { isStatic, isConstant } = variable.statement ?? {};
    const lasts = scope === code.root || (scope.is("class") && isStatic);
    return declaration && lasts && !declaration.parent?.is("function", "class") && !isConstant && mayChange(variable);
  });

export const state: Cause = {
  en: {
    title: "Values are left over from an earlier call",
    advice: () => "Create or clear every table and counter inside solution.",
  },
  ko: {
    title: "이전 호출에서 쓴 값이 남아 있어요",
    advice: () => "배열과 변수는 solution 안에서 만들거나 초기화하세요.",
  },
  place(code) {
    const [only, another] = code.language.idioms.onlyGlobalsKeepState ? globalsIn(code) : [];
    return another ? undefined : only?.declaration;
  },
  // Each call starts by giving one global its first value, or all of them.
  edits(code) {
    const resets = globalsIn(code).flatMap((global) => {
      const reset = code.language.idioms.reset(code, global);
      return reset && global.declaration ? { at: global.declaration, ...reset } : [];
    });
    return [...resets.map((one) => [one]), ...(resets.length > 1 ? [resets] : [])].flatMap((some) => {
      const opening = code.atOpening(...some.flatMap(({ statements }) => statements));
      return edit("reset globals", some[0].at, [...some.flatMap(({ splices = [] }) => splices), ...opening]);
    });
  },
};
