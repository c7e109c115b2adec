// The calls that report a program's steps to watchers.ts.

import { type Code, insideOf, type Node, type Wrap, wrap } from "../../program/index.ts";
import { braceSteps } from "../brace-steps.ts";

const [ENTER, LEAVE] = ["minopsEnter();try{", "}finally{minopsLeave()}"];

function call({ body, name, trait }: Node<"function">, firstStep: string): Wrap[] | false {
  // A generator stays on the stack while its caller runs.
  if (trait === "generator") return [];
  if (body.is("block")) return [wrap(insideOf(body), `;${ENTER}`, LEAVE)];
  // A short callback is part of its line.
  return !!name && trait === "lambda" && [wrap(body.outer, `{${ENTER}${firstStep};return(`, `)${LEAVE}}`)];
}

export function stepCalls(code: Code): Wrap[] {
  // A name that is set but never declared is a variable from that line on.
  const undeclared = code.all("name").filter(({ variable, isWritten }) => isWritten && !variable.declaration);
  return braceSteps(code, {
    call,
    reaches: () => true,
    step(line, variables, unlessThere) {
      const more = undeclared.filter(
        (name) => code.lineOf(name) < line && line <= code.linesOf(name.inside("function") ?? name)[1],
      );
      // Each is read by a function of its own, since reading one that has no value yet throws.
      const readers = [...new Set([...variables, ...more].map(({ name }) => `${name}:()=>${name}`))];
      return `minopsStep(${line},${unlessThere})&&minopsShow({${readers}})`;
    },
  });
}
