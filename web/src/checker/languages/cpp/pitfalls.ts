// What people expect of C++, and it does not do.

import { atOpening, linesAfter, replace } from "../../program/splices.ts";
import type { Syntax } from "../../program/tree.ts";
import type { Mend } from "../language.ts";

/** `int table[100] = {-1}` gives that value to the first cell, and 0 to the rest. */
function unfilledArrays(syntax: Syntax): Mend[] {
  return syntax.root.all("InitDeclarator").flatMap(({ children, parent: declaration }) => {
    const [array, list] = [children[0], children[children.length - 1]];
    const [at, another] = list.is("InitializerList") && array.is("ArrayDeclarator") ? list.children : [];
    if (!declaration || !at || another || /^(0|false)$/.test(at.text)) return [];
    const filling = `for (auto& cell : ${array.children[0].text}) cell = ${at.text};`;
    const isLocal = declaration.inside("any function");
    return {
      at,
      edits: isLocal ? [linesAfter(syntax, declaration, [filling])] : atOpening(syntax, [filling]),
    };
  });
}

/** A `priority_queue` gives its largest element first. */
function largestFirst(syntax: Syntax): Mend[] {
  return syntax.root.all("TemplateType").flatMap(({ children: [at, list] }) => {
    const [element, another] = list.children.filter((node) => node.is("TypeDescriptor"));
    if (!at.text.endsWith("priority_queue") || !element || another) return [];
    const std = at.text.startsWith("std::") ? "std::" : "";
    return { at, edits: [replace(element, `${element.text}, ${std}vector<${element.text}>, ${std}greater<>`)] };
  });
}

export const pitfalls = (syntax: Syntax): Mend[] => [...unfilledArrays(syntax), ...largestFirst(syntax)];
