// Turns jumps into JavaScript's labelled blocks and loops, which browsers optimise well.
//
// The code keeps its order. A jump forwards breaks out of a block that ends at its target, and a jump backwards
// continues a loop that starts there. Blocks may start earlier and loops may end later, so they can be made to nest,
// unless a jump enters a loop from the side. javac writes no such jump.

import { Unsupported } from "./errors.ts";
import type { Body, Handler, Instruction } from "./model.ts";

/** Instructions that run one after another, under the same handlers. */
export interface Stretch {
  at: number;
  instructions: Instruction[];
  handlers: Handler[];
}

/** It holds the stretches that start from `from` and before `to`. */
interface Region {
  from: number;
  to: number;
  opening: string;
  closing: string;
}

export function stretchesOf({ instructions, handlers }: Body): Stretch[] {
  const starts = new Set([0, ...handlers.flatMap(({ from, to, target }) => [from, to, target])]);
  for (const [i, { targets }] of instructions.entries())
    if (targets) for (const start of [...targets, instructions[i + 1]?.at]) starts.add(start);
  const stretches: Stretch[] = [];
  for (const instruction of instructions) {
    const { at } = instruction;
    if (starts.has(at))
      stretches.push({ at, instructions: [], handlers: handlers.filter(({ from, to }) => from <= at && at < to) });
    stretches[stretches.length - 1].instructions.push(instruction);
  }
  return stretches;
}

/** Collects a method's jumps, and then puts its stretches inside what they need. */
export class Jumps {
  /** By target: the first stretch that jumps forwards to it, and the last that jumps back. */
  private readonly firstSources = new Map<number, number>();
  private readonly lastSources = new Map<number, number>();

  /** The statement for a jump. Ask in the order of the stretches. */
  jump(from: Stretch, target: number): string {
    if (target <= from.at) {
      this.lastSources.set(target, from.at);
      return `continue L${target};`;
    }
    if (!this.firstSources.has(target)) this.firstSources.set(target, from.at);
    return `break B${target};`;
  }

  /** `codes` has the JavaScript of each stretch, by its offset and in order. */
  around(codes: Map<number, string>): string {
    const regions = this.regions().sort((a, b) => a.from - b.from || b.to - a.to);
    const open: Region[] = [];
    let [text, next] = ["", 0];
    for (const [at, code] of [...codes, [Infinity, ""] as const]) {
      while (open.length > 0 && open[open.length - 1].to <= at) text += open.pop()?.closing;
      for (; regions[next]?.from <= at; next++) {
        open.push(regions[next]);
        text += regions[next].opening;
      }
      text += code;
    }
    return text;
  }

  private regions(): Region[] {
    const loops: Region[] = [];
    for (const [from, last] of [...this.lastSources].sort(([a], [b]) => b - a)) {
      const to = loops.reduceRight((end, inner) => (inner.from < end ? Math.max(end, inner.to) : end), last + 1);
      loops.push({ from, to, opening: `L${from}:for(;;){`, closing: "break}" });
    }
    const blocks: Region[] = [];
    for (const [to, first] of [...this.firstSources].sort(([a], [b]) => a - b)) {
      let from = first;
      for (const inner of [...loops, ...blocks].sort((a, b) => b.to - a.to))
        if (inner.from < from && from < inner.to && inner.to <= to) from = inner.from;
      if (loops.some((loop) => from < loop.from && loop.from < to && to < loop.to))
        throw new Unsupported("a jump into a loop");
      blocks.push({ from, to, opening: `B${to}:{`, closing: "}" });
    }
    return [...blocks, ...loops];
  }
}
