// What the general mutators share. They make small edits, and know nothing of what is wrong with a program.

import { type Edit, edit, type Node, together, type Variable } from "../../program/index.ts";

/** The first variable of one block is like the first of the next, whatever they are called. */
function placeOf(variable: Variable): string {
  const depthOf = ({ parent }: Node): number => (parent ? depthOf(parent) + 1 : 0);
  return `${depthOf(variable.scope)}.${[...(variable.scope.declaredHere?.values() ?? [])].indexOf(variable)}`;
}

/** One edit for each of those texts. The same change to an expression of the same shape is of its family. */
export function replacing(name: string, cost: number, at: Node, ...texts: string[]): Edit[] {
  const shape = `${name} ${cost} ${at.parent?.is("binary") ? at.parent.sign : at.parent?.kind} ${at.key(placeOf)}`;
  return texts.flatMap((text, i) => (text === at.text ? [] : edit(name, at, text, cost, `${shape} ${i}`)));
}

/** A fault is often made once for each of the three moves. So these make each edit in all the places that it fits. */
export function everywhere(edits: Edit[]): Edit[] {
  const families = new Map<string, Edit[]>();
  for (const one of edits) if (one.family) families.set(one.family, [...(families.get(one.family) ?? []), one]);
  return [...families.values()].flatMap((all) => (all.length > 1 && all.length <= 4 ? together(all, 0.5) : []));
}

/** It is in a block that has room for more statements. */
export const hasRoom = ({ parent }: Node): boolean => !!parent?.is("block") && parent.form !== "single";
