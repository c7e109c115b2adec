// Tries many mutants of one program on a few small cases, and ends a call by its fuel and not by the clock.

import type { TestCase } from "../../../engine/methods.ts";
import type { Code, Node, Wrap } from "../../program/index.ts";
import { fillersOf, insideOf, MINIATURE_LIMIT, miniatureOf, movesIn, wrap, wrapped } from "../../program/index.ts";
import { ifUnusable, type Trial } from "../../report/index.ts";
import type { Program, Runner } from "../../run/runner.ts";

/** A loop's round or a call takes one unit, as does a move that repeats with neither. */
const FUEL = { least: 5000, perValue: 20, perCell: 3, most: 40e6 };
/** For what uses no fuel, such as a list that doubles. */
const LIMIT_SHARE = 0.25;
const SMALLEST: TestCase = [1, 5, 3, 2];

/** Each loop and function of the source uses fuel. Lines may move. */
export function fuelled(code: Code): string {
  const { statement, or, ticking: ticked = [`(minopsTick() ${or} `, ")"] } = code.language.spelling;
  const tick = statement("minopsTick()");
  const fillers = fillersOf(code).filter(({ through }) => through);
  const [wraps, moves] = [[] as Wrap[], new Set<Node>()];
  for (const one of code.all("loop", "function", "comprehension")) {
    const body = one.is("comprehension") ? one : one.body;
    if (one.is("loop") ? fillers.includes(one) : one.is("function") && one.trait === "compile-time") continue;
    if (!body.is("block")) for (const move of movesIn(body)) moves.add(move);
    else if (body.form === "single") wraps.push(wrap(body, `{${tick}`, "}"));
    else if (body.form === "braces") wraps.push(wrap(insideOf(body), tick));
    else wraps.push(wrap(body, tick + (code.startsLine(body) ? `\n${code.indentOf(body)}` : "; ")));
  }
  return wrapped(code.source, [...wraps, ...[...moves].map((move) => wrap(move, ...ticked))]);
}

/** One mutant among those that were compiled together. */
export class Variant {
  constructor(
    private readonly program: Pick<Program, "run">,
    /** What a call gets whatever its input. */
    private readonly fuel: number,
  ) {}

  /** The cases that it fails. Without `keepGoing` it stops at the first, and the rest count as failed. */
  async failures(cases: TestCase[], keepGoing = false): Promise<TestCase[]> {
    const trials = await this.run(cases, keepGoing);
    return cases.filter((_, i) => trials[i]?.verdict !== "pass");
  }

  /** It has no trials if it does not load. */
  run(cases: TestCase[], keepGoing = false): Promise<Trial[]> {
    const fuel = this.fuel + FUEL.perValue * Math.max(...cases.map(([, y]) => y));
    return this.program
      .run({ cases, keepGoing, fresh: true, fuel: Math.min(fuel, FUEL.most), limitShare: LIMIT_SHARE })
      .catch(ifUnusable(() => []));
  }
}

/** Compiles mutants of one program, at its own size or in miniature. */
export class Screen {
  private fuelForTables?: number;

  constructor(
    private readonly runner: Runner,
    private readonly code: Code,
    readonly isMiniature: boolean,
  ) {}

  /** The program itself comes first. Undefined for a mutant that cannot run with the others. */
  async variantsOf(mutants: { source: string }[]): Promise<(Variant | undefined)[]> {
    const { runner, code, isMiniature } = this;
    const sized = (one: Code): Code => one.with((isMiniature && miniatureOf(one)) || one.source);
    const sources = [code, ...mutants].map(({ source }) => fuelled(sized(code.with(source))));
    const programs = await runner.compileVariants(sources);
    this.fuelForTables ??= isMiniature ? FUEL.perValue * MINIATURE_LIMIT : await fuelForTables(code, programs[0]);
    const fuel = FUEL.least + this.fuelForTables;
    return programs.map((program) => program && new Variant(program, fuel));
  }
}

/** A large number is often an infinity, and only sometimes the end of a loop that runs for every input. */
async function fuelForTables(code: Code, program?: Pick<Program, "run">): Promise<number> {
  const sizes = code.all("number").map(({ number }) => number);
  const largest = Math.max(0, ...sizes.filter((size) => size > 1000 && size <= 4e6));
  const [first] = largest > 0 ? ((await program?.run({ cases: [SMALLEST], fuel: FUEL.least })) ?? []) : [];
  return first?.verdict === "slow" ? FUEL.perCell * largest : 0;
}
