// What people expect of C++, and it does not do.

import { after, type Code, type Edit, edit, type Node } from "../../program/index.ts";

export const isZero = (node: Node): boolean => node.number === 0 || (node.is("literal") && node.truth === false);

/** `int table[100] = {-1}` gives that value to the first cell, and 0 to the rest. */
function unfilledArrays(code: Code): Edit[] {
  return code.all("assignment").flatMap(({ target, value, parent }) => {
    const [at, another] = value.is("collection") ? value.members : [];
    if (!target.is("array") || !parent || !at || another || isZero(at)) return [];
    const filling = `for (auto& cell : ${target.declared?.text}) cell = ${at.text};`;
    const splices = parent.inside("function") ? [code.linesAfter(parent, filling)] : code.atOpening(filling);
    return edit("fill the array", at, splices, 1.5);
  });
}

/** A `priority_queue` gives its largest element first. */
function largestFirst(code: Code): Edit[] {
  return code.all("type").flatMap(({ name, word, text, args: [element, another] }) => {
    if (name !== "priority_queue" || !element || another) return [];
    const std = text.startsWith("std::") ? "std::" : "";
    return edit("least first", word, [after(element, `, ${std}vector<${element.text}>, ${std}greater<>`)], 1.5);
  });
}

export const pitfalls = (code: Code): Edit[] => [...unfilledArrays(code), ...largestFirst(code)];
