// Narrows hundreds of mutants down to the few that are worth a complete check.

import type { Go, Mistake, TestCase } from "../../../engine/methods.ts";
import { applied, type Code, type Edit, statementAt, together } from "../../program/index.ts";
import { type Failure, isWasteful } from "../../report/index.ts";
import type { Runner } from "../../run/runner.ts";
import { indexGuards } from "../causes/out-of-range.ts";
import type { Tracer } from "../trace/tracer.ts";
import { additions } from "./additions.ts";
import { expressionEdits } from "./expressions.ts";
import { idleParts } from "./idle.ts";
import { answersAlike, miniatureCase } from "./miniature.ts";
import { everywhere } from "./mutators.ts";
import { Screen, type Variant } from "./screen.ts";
import { statementEdits } from "./statements.ts";
import { type Suspicion, suspicionBy } from "./suspicion.ts";

/** Mutants that are compiled together, and the characters of source that they may have in all. */
const BATCH = { mutants: 100, characters: 120_000 };
const MOST_EDITS = 900;
/** The failing cases that a mutant meets first. One that mends none of them goes no further. */
const FIRST_FAILURES = 3;
/** The cases by which mutants are compared are one in so many of Go's probes. */
const PROBE_STRIDE = 9;
const COSTLY_THINNING = 10;
const SMALL_Y = 100;
/** For a name or a number that the statement did not have. It decides between edits of one kind. */
const FOREIGN_COST = 0.04;

const wordsIn = (text: string): string[] => text.match(/[\p{L}\w]+/gu) ?? [];

/** The program with one edit. */
export interface Mutant {
  source: string;
  line: number;
  cost: number;
  /** The one whose cause made the edit. A general edit has none. */
  mistake?: Mistake;
  form?: string;
}

/** How a mutant does on small cases. */
interface Measure {
  /**
   * It is also right where it could not be screened. Only a general edit is right but slow: to delete the test of a
   * visited set mends many a fault, and is no fix.
   */
  standing: "right" | "right but slow" | "wrong";
  /** The share of the program's failures that remain, or are new. */
  left: number;
  /** It mends the failure at hand, and breaks no case that passed. */
  isProgress: boolean;
}

export type Sifted = Mutant & Measure;

export type SiftedBatch = Iterable<Sifted> | AsyncIterable<Sifted>;

export const unscreened = (mutant: Mutant): Sifted => ({ ...mutant, standing: "right", left: 0, isProgress: true });

/** A mutant for each of the edits, but for those that make a source which `seen` has. */
export function mutantsOf(code: Code, edits: Edit[], seen: Set<string>, mistake?: Mistake): Mutant[] {
  return edits.flatMap(({ at, splices, cost, form }) => {
    const source = applied(code.source, splices);
    return !seen.has(source) && seen.add(source) ? { source, line: code.lineOf(at), cost, mistake, form } : [];
  });
}

/** What is tried, in this order. */
export interface Candidates {
  first: Mutant[];
  /** Where to look, if general edits are tried. */
  general?: Suspects;
  last?: Mutant[];
}

export interface Suspects {
  tracer?: Tracer;
  /** The lines that the trace points at. */
  lines: number[];
  /** It goes depth first, or counts values. Many an edit makes such a search less wrong, and no second one mends it. */
  isMisshapen?: boolean;
}

const has = (cases: TestCase[], testCase: TestCase): boolean =>
  cases.some((other) => String(other) === String(testCase));

export class Sieve {
  private failing: TestCase[] = [];
  private passing: TestCase[] = [];

  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly code: Code,
    private readonly failure: Failure,
    private readonly isCostly = false,
  ) {}

  /** A cause's edits are measured only as they are asked for. Each batch of general edits has its cheapest first. */
  async *sift({ first, general, last = [] }: Candidates): AsyncGenerator<SiftedBatch> {
    const { code } = this;
    const { screen, variants } = (await this.begin([...first, ...last])) ?? {};
    if (!screen || !variants) return yield [...first, ...last].map(unscreened);
    yield this.survivors(first, variants, true);
    const edits = general ? await this.generalEdits(general) : [];
    const seen = new Set([code, ...first, ...last].map(({ source }) => source));
    const size = Math.ceil(Math.min(BATCH.mutants, BATCH.characters / code.source.length));
    for (let start = 0; start < edits.length; start += size) {
      const batch = mutantsOf(code, edits.slice(start, start + size), seen);
      const [, ...compiled] = await screen.variantsOf(batch);
      const found: Sifted[] = [];
      for await (const mutant of this.survivors(batch, compiled)) found.push(mutant);
      yield found.sort((a, b) => a.cost - b.cost);
    }
    yield this.survivors(last, variants.slice(first.length), true);
  }

  /** Compiles the mutants, in miniature if the failure shows there. Undefined if no case shows it at either size. */
  private async begin(mutants: Mutant[]): Promise<{ screen: Screen; variants: (Variant | undefined)[] } | undefined> {
    const { go, runner, code, failure } = this;
    const isQuick = !isWasteful(failure) || failure.testCase[1] <= SMALL_Y;
    const known = isQuick ? [failure.testCase] : go.wasteful().filter(([, y]) => y > SMALL_Y);
    const miniatures = known.map((testCase) => miniatureCase(go, code, testCase)).filter((one) => one !== undefined);
    for (const cases of miniatures.length > 0 ? [miniatures, known] : [known]) {
      const screen = new Screen(runner, code, cases === miniatures);
      const [own, ...variants] = await screen.variantsOf(mutants);
      if (!own || (screen.isMiniature && !answersAlike(failure, ...(await own.run(cases.slice(0, 1)))))) continue;
      if (await this.sortCases(own, cases)) return { screen, variants };
    }
    return undefined;
  }

  /** Returns false if the program passes the cases that should show its failure. */
  private async sortCases(own: Variant, known: TestCase[]): Promise<boolean> {
    const { go, failure } = this;
    const stride = PROBE_STRIDE * (this.isCostly ? COSTLY_THINNING : 1);
    const probes = go.probes().filter((testCase, i) => i % stride === 0 && !has([failure.testCase], testCase));
    const failed = await own.failures(probes, true);
    this.passing = probes.filter((testCase) => !failed.includes(testCase));
    this.failing = [...(await own.failures(known, true)), ...failed];
    return this.failing.length > failed.length;
  }

  /** Cheap edits on suspect lines come first. */
  private async generalEdits({ tracer, lines }: Suspects): Promise<Edit[]> {
    const { code } = this;
    const small = this.failing.filter(([, y]) => y <= SMALL_Y);
    const suspicion: Suspicion = tracer ? await suspicionBy(tracer, small, this.passing) : () => 0;
    const rewrites = [...statementEdits(code), ...expressionEdits(code)];
    const single = [...rewrites, ...additions(code)];
    const isAtFinding = ({ at }: Edit): boolean => lines.includes(code.lineOf(at));
    // A loop that goes further may need a test on the indexes inside it.
    const guards = indexGuards(code);
    const guarded =
      guards.length > 0 ? rewrites.filter(isAtFinding).flatMap((one) => together([one, ...guards], 1)) : [];
    const ranked = [...single, ...everywhere(single), ...guarded].map((one) => {
      const statement = statementAt(code.root, one.at);
      const blame = suspicion(code.lineOf(statement ?? one.at)) + (isAtFinding(one) ? 0.5 : 0);
      const words = new Set(wordsIn(statement?.text ?? ""));
      const isForeign = one.splices.some(({ insert }) => wordsIn(insert).some((word) => !words.has(word)));
      return {
        ...one,
        cost: one.cost - blame / 10 + (isForeign ? FOREIGN_COST : 0),
        rank: Math.floor(one.cost) - blame / 2 + one.cost / 10,
      };
    });
    return ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_EDITS);
  }

  /** `keepsRest` adds those that could not be compiled with the others. */
  private async *survivors(
    mutants: Mutant[],
    variants: (Variant | undefined)[],
    keepsRest = false,
  ): AsyncGenerator<Sifted> {
    for (const [i, mutant] of mutants.entries()) {
      const result = variants[i] && (await this.measure(variants[i], mutant));
      if (result && idleParts(this.code.with(mutant.source)) <= idleParts(this.code)) yield { ...mutant, ...result };
    }
    if (keepsRest) yield* mutants.filter((_, i) => !variants[i]).map(unscreened);
  }

  private async measure(variant: Variant, { mistake }: Mutant): Promise<Measure | undefined> {
    const { failing, passing } = this;
    const [known] = failing;
    const isLarge = known[1] > SMALL_Y;
    // A large case is kept for the mutants that get the small ones right.
    if (isLarge && (await variant.failures(passing)).length > 0) return undefined;
    const first = failing.slice(0, FIRST_FAILURES);
    const unmended = await variant.failures(first, true);
    if (unmended.length === first.length) return undefined;
    const broken = isLarge ? [] : await variant.failures(passing.slice(0, 4));
    if (broken.length > 0) return undefined;
    const rest = await variant.failures([...failing.slice(first.length), ...passing], true);
    const left = unmended.length + rest.length;
    const isProgress = !has(unmended, known) && !rest.some((testCase) => has(passing, testCase));
    if (left >= failing.length) return undefined;
    const wrong = (cases: number): Measure => ({ standing: "wrong", left: cases / failing.length, isProgress });
    if (left > 0) return wrong(left);
    // A probe that is not among those cases counts as half of one.
    if (!this.isCostly && (await variant.failures(this.go.probes())).length > 0) return wrong(0.5);
    const mayRepeat = !mistake && !this.isCostly && (await variant.failures(this.go.wasteful())).length > 0;
    return { standing: mayRepeat ? "right but slow" : "right", left, isProgress };
  }
}
