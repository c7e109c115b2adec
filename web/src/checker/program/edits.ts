import type { Node } from "./nodes.ts";
import type { Span } from "./span.ts";
import { replace, type Splice } from "./splices.ts";

/** A change that may be the fix. Causes, general mutators and languages all make this one shape. */
export interface Edit {
  name: string;
  /** Where the fault would be. */
  at: Span;
  splices: Splice[];
  /** How much of a change it is to a reader, from 1 for one sign or word. */
  cost: number;
  /** The edits that have the same are also tried all at once. */
  family?: string;
  /** The wording of its cause that fits it, if the usual one does not. */
  form?: string;
}

/** A text takes the place of `at`. With no splice there is no edit. */
export function edit(name: string, at: Span, change: Splice[] | string, cost = 1, family?: string): Edit[] {
  const splices = typeof change === "string" ? [replace(at, change)] : change;
  return splices.length > 0 ? [{ name, at, splices, cost, family }] : [];
}

/** All as one, in the place of the first. */
export function together(edits: Edit[], extraCost = 0): Edit[] {
  const name = [...new Set(edits.map((one) => one.name))].join(" + ");
  const splices = edits.flatMap((one) => one.splices);
  return edits.length > 0 ? edit(name, edits[0].at, splices, edits[0].cost + extraCost) : [];
}

/** The expression with 1 added or taken away, in its simplest spelling. */
export function shifted(node: Node, by: 1 | -1): string {
  if (Math.abs(node.number) < 1000 || /^\d+$/.test(node.text)) return String(node.number + by);
  if (node.has(by > 0 ? "-" : "+") && node.right.number === 1) return node.left.bracketed;
  const sum = `${node.text} ${by > 0 ? "+" : "-"} 1`;
  return node.parent?.is("binary") && !node.parent.compares() && node.outer === node ? `(${sum})` : sum;
}
