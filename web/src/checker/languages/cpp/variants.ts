// Puts many mutants into one source. Each function starts with a switch, which runs an edited body of it.

import { applied, before, type Code, type Node, replace, type Splice } from "../../program/index.ts";

export interface Switched {
  source: string;
  /** False for one that is refused, or that differs outside the bodies of functions. */
  usable: boolean[];
  /** Which mutant that line of the source belongs to. */
  variantAt(line: number): number | undefined;
}

const MARK = /\/\*minops (\d*)\*\//g;

/** Its functions, and all but their bodies. Every header is in view here, so includes make no difference. */
function partsOf(code: Code): { owners: Node<"function">[]; rest: string } {
  const owners = code.all("function").filter((one) => one.trait !== "lambda" && !one.inside("function"));
  const blanks = [...owners.map(({ body }) => body), ...code.all("import")].map((one) => replace(one, ""));
  return { owners, rest: applied(code.lowered.plain, blanks).replace(/\s+/g, " ").trim() };
}

/** A lambda keeps each body's arrays off the stack until it runs. */
function caseFor(variant: number, { lowered: { plain } }: Code, owner: Node<"function">): string {
  const [{ body }, type, head] = [owner, owner.children.find((one) => one.is("type")), owner.declared ?? owner.word];
  const result = type && head && type.to <= head.from ? ` -> ${plain.slice(type.from, head.from)}` : "";
  return `\n/*minops ${variant}*/case ${variant}: return [&]()${result} ${plain.slice(body.from, body.to)}();`;
}

export function behindSwitch(codes: Code[], refused: Set<number>): Switched {
  const first = partsOf(codes[0]);
  const cases = first.owners.map(() => "");
  const usable = codes.map((code, variant) => {
    const { owners, rest } = partsOf(code);
    if (refused.has(variant) || rest !== first.rest) return false;
    for (const [i, owner] of owners.entries())
      if (owner.body.text !== first.owners[i].body.text) cases[i] += caseFor(variant, code, owner);
    return true;
  });
  const switches = first.owners.flatMap(({ body: { from } }, i): Splice[] =>
    cases[i] ? [before({ from: from + 1, to: from }, `switch (__minops_variant()) {${cases[i]}\n/*minops */}`)] : [],
  );
  const source = applied(codes[0].source, switches);
  let current: number | undefined;
  const variants = source.split("\n").map((line) => {
    for (const [, variant] of line.matchAll(MARK)) current = variant ? Number(variant) : undefined;
    return current;
  });
  return { source, usable, variantAt: (line) => variants[line - 1] };
}
