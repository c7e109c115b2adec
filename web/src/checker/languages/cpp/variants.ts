// Puts many edits of one program into one source. Each function starts with a switch, which runs an edited body of it.

import { applied, before, type Splice } from "../../program/index.ts";
import { Parsed, type Syntax } from "../syntax.ts";
import { grammar } from "./lowering.ts";

export interface Switched {
  source: string;
  /** False for one that is refused, or that differs outside the bodies of functions. */
  usable: boolean[];
  /** Which edit that line of the source belongs to. */
  variantAt(line: number): number | undefined;
}

const MARK = /\/\*minops (\d*)\*\//g;

/** The bodies of its functions, and all the rest. Every header is in view here, so includes make no difference. */
function partsOf(source: string): { bodies: Syntax[]; rest: string } {
  const owners = new Parsed(grammar, source).root.all("FunctionDefinition");
  const bodies = owners.flatMap((owner) =>
    owner.inside("FunctionDefinition", "LambdaExpression") ? [] : (owner.child("CompoundStatement") ?? []),
  );
  const rest = applied(
    source,
    bodies.map(({ from, to }) => ({ from, to, insert: "{}" })),
  );
  return { bodies, rest: rest.replace(/^#include .*\n/gm, "") };
}

/** A lambda keeps each body's arrays off the stack until it runs. */
function caseFor(variant: number, owner: Syntax, body: Syntax): string {
  const head = owner.children.slice(0, -1);
  const type = head.find((part) => /Type|Size/.test(part.kind) && head.at(-1)?.is("FunctionDeclarator"));
  return `\n/*minops ${variant}*/case ${variant}: return [&]()${type ? ` -> ${type.text}` : ""} ${body.text}();`;
}

export function behindSwitch(sources: string[], refused: Set<number>): Switched {
  const first = partsOf(sources[0]);
  const cases = first.bodies.map(() => "");
  const usable = sources.map((source, variant) => {
    if (refused.has(variant)) return false;
    const { bodies, rest } = partsOf(source);
    if (rest !== first.rest) return false;
    for (const [i, body] of bodies.entries())
      if (body.text !== first.bodies[i].text) cases[i] += caseFor(variant, body.parent as Syntax, body);
    return true;
  });
  const switches = first.bodies.flatMap(({ from }, i): Splice[] =>
    cases[i] ? [before({ from: from + 1, to: from }, `switch (__minops_variant()) {${cases[i]}\n/*minops */}`)] : [],
  );
  const source = applied(sources[0], switches);
  let current: number | undefined;
  const owners = source.split("\n").map((line) => {
    for (const [, variant] of line.matchAll(MARK)) current = variant ? Number(variant) : undefined;
    return current;
  });
  return { source, usable, variantAt: (line) => owners[line - 1] };
}
