// The calls that report a program's steps to watchers.ts.

import { namesIn } from "../../program/functions.ts";
import { type Wrap, wrap } from "../../program/splices.ts";
import { assignmentsIn } from "../../program/statements.ts";
import type { Node, Syntax } from "../../program/tree.ts";
import { braceSteps } from "../brace-steps.ts";

const [ENTER, LEAVE] = ["minopsEnter();try{", "}finally{minopsLeave()}"];

function call(owner: Node, firstStep: string): Wrap[] | undefined {
  const block = owner.child("Block");
  // A generator stays on the stack while its caller runs.
  if (owner.child("Star")) return [];
  if (block) {
    const [first] = block.children;
    const directive = first?.children[0]?.is("String") ? first : undefined;
    return [wrap({ from: directive?.to ?? block.from + 1, to: block.to - 1 }, `;${ENTER}`, LEAVE)];
  }
  // A short callback is part of its line.
  const isNamed = owner.is("ArrowFunction") && owner.parent?.is("any definition");
  return isNamed ? [wrap(owner.children.at(-1) as Node, `{${ENTER}${firstStep};return(`, `)${LEAVE}}`)] : undefined;
}

/** The names that outlive their block: those of `var`, and those that are never declared. */
function looseNames({ root }: Syntax): Node[] {
  const definitions = root.all("VariableDefinition");
  const declared = definitions.filter((name) => name.inside("VariableDeclaration", "ParamList", "ForOfSpec"));
  const assigned = assignmentsIn(root).flatMap(({ targets }) => targets.flatMap(namesIn));
  return [
    ...definitions.filter(({ parent }) => parent?.child("keyword var")),
    ...assigned.filter((name) => !declared.some(({ text }) => text === name.text)),
  ];
}

export function stepCalls(code: Syntax): Wrap[] {
  const loose = looseNames(code).flatMap((name) => {
    const owner = name.inside("any function");
    return owner ? { name, first: code.lineOf(name), last: code.lineOf({ from: owner.to }) } : [];
  });
  return braceSteps(code, {
    call,
    reaches: () => true,
    step(line, variables, unlessThere) {
      const more = loose.flatMap(({ name, first, last }) => (first < line && line <= last ? name : []));
      // Each is read by a function of its own, since reading one that has no value yet throws.
      const readers = [...new Set([...variables, ...more].map(({ text }) => `${text}:()=>${text}`))];
      return `minopsStep(${line},${unlessThere})&&minopsShow({${readers}})`;
    },
  });
}
