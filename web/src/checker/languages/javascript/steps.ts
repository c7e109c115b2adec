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

/** Only its own class can read a private field. A getter is the learner's code, and is left out. */
function privateReader(owner: Node<"class">): Wrap[] {
  const methods = owner.all("function").map(({ name }) => name);
  const words = owner.all("word", "member").filter((one) => one.inside("class") === owner);
  const names = new Set(words.map(({ text }) => text).filter((text) => /^#\S+$/.test(text) && !methods.includes(text)));
  const fields = [...names].map((name) => `${name} in o&&["${name}",o.${name}]`);
  const end = { from: owner.to - 1, to: owner.to };
  return names.size > 0 ? [wrap(end, `;static{minopsPrivate(this.prototype,o=>[${fields}])}`)] : [];
}

export function stepCalls(code: Code): Wrap[] {
  // A name that is set but never declared is a variable from that line on.
  const undeclared = code.all("name").filter(({ variable, isWritten }) => isWritten && !variable.declaration);
  const steps = braceSteps(code, {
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
  return [...steps, ...code.all("class").flatMap(privateReader)];
}
