// Tries many edits of one program on a few small cases, and ends a call by its fuel and not by the clock.

import type { TestCase } from "../../../engine/methods.ts";
import type { Code } from "../../languages/language.ts";
import { fillersOf } from "../../program/fillers.ts";
import { isComprehension, isMove } from "../../program/flow.ts";
import { numberIn, numbers } from "../../program/numbers.ts";
import { type Wrap, wrap, wrapped } from "../../program/splices.ts";
import { emptyBodyOf, loopIn } from "../../program/statements.ts";
import { type Node, Syntax } from "../../program/tree.ts";
import type { Trial } from "../../report/outcome.ts";
import { Unusable } from "../../report/outcome.ts";
import type { Program, Runner } from "../../run/runner.ts";
import { MINIATURE_LIMIT, miniatureOf } from "./miniature.ts";

/** A loop's round or a call takes one unit, as does a move that repeats with neither. */
const FUEL = { least: 5000, perValue: 20, perCell: 3, most: 40e6 };
/** For what uses no fuel, such as a list that doubles. */
const LIMIT_SHARE = 0.25;
const SMALLEST: TestCase = [1, 5, 3, 2];

/** Each loop and function of the source uses fuel. Lines may move. */
export function fuelled({ language }: Code, source: string): string {
  const code = new Syntax(language, source);
  const tick = language.spelling.statement("minopsTick()");
  const fillers = fillersOf(code).filter((loop) => loopIn(loop).through.length > 0);
  const bodies = [
    ...code.root.all("any loop").flatMap((loop) => (fillers.includes(loop) ? [] : loopIn(loop).body)),
    ...code.root.all("any function").map((owner) => !owner.child("keyword constexpr") && owner.child("any block")),
  ];
  const ticking = (body: Node): Wrap => {
    if (!body.is("Body"))
      return body.is("any block") ? wrap({ from: body.from + 1, to: body.to - 1 }, tick) : wrap(body, `{${tick}`, "}");
    const [first = body] = body.children;
    return wrap(first, tick + (code.lineOf(first) === code.lineOf(body) ? "; " : `\n${code.indentOf(first)}`));
  };
  const { or, ticking: ticked = [`(minopsTick() ${or} `, ")"] } = language.spelling;
  const inExpressions = code.root
    .matching(
      (node) => isComprehension(node) || (node.is("ArrowFunction", "LambdaExpression") && !node.child("any block")),
    )
    .flatMap((node) => node.matching(isMove));
  const empty = code.root.all("any loop").flatMap((loop) => emptyBodyOf(loopIn(loop)) ?? []);
  return wrapped(source, [
    ...empty.map((body) => wrap(body, `{${tick}`, "}")),
    ...bodies.flatMap((body) => (body ? ticking(body) : [])),
    ...[...new Set(inExpressions)].map((move) => wrap(move, ...ticked)),
  ]);
}

/** One edit among those that were compiled together. */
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

  /** It has no trials if the edit keeps the program from loading. */
  run(cases: TestCase[], keepGoing = false): Promise<Trial[]> {
    const fuel = this.fuel + FUEL.perValue * Math.max(...cases.map(([, y]) => y));
    return this.program
      .run({ cases, keepGoing, fresh: true, fuel: Math.min(fuel, FUEL.most), limitShare: LIMIT_SHARE })
      .catch((error: unknown) => {
        if (error instanceof Unusable) return [];
        throw error;
      });
  }
}

/** Compiles edits of one program, at its own size or in miniature. */
export class Screen {
  private fuelForTables?: number;

  constructor(
    private readonly runner: Runner,
    private readonly code: Code,
    readonly isMiniature: boolean,
  ) {}

  /** The program itself comes first. Undefined for an edit that cannot run with the others. */
  async variantsOf(edits: { source: string }[]): Promise<(Variant | undefined)[]> {
    const { runner, code, isMiniature } = this;
    const sized = (source: string): string => (isMiniature ? miniatureOf(new Syntax(code.language, source)) : source);
    const programs = await runner.compileVariants([code, ...edits].map(({ source }) => fuelled(code, sized(source))));
    this.fuelForTables ??= isMiniature ? FUEL.perValue * MINIATURE_LIMIT : await fuelForTables(code, programs[0]);
    const fuel = FUEL.least + this.fuelForTables;
    return programs.map((program) => program && new Variant(program, fuel));
  }
}

/** A large number is often an infinity, and only sometimes the end of a loop that runs for every input. */
async function fuelForTables(code: Code, program?: Pick<Program, "run">): Promise<number> {
  const sizes = numbers(code).map(numberIn);
  const largest = Math.max(0, ...sizes.filter((size) => size > 1000 && size <= 4e6));
  const [first] = largest > 0 ? ((await program?.run({ cases: [SMALLEST], fuel: FUEL.least })) ?? []) : [];
  return first?.verdict === "slow" ? FUEL.perCell * largest : 0;
}
