// Narrows hundreds of guesses down to the few that are worth a complete check.

import type { Go, TestCase } from "../../../engine/methods.ts";
import type { Code } from "../../languages/language.ts";
import { applied } from "../../program/splices.ts";
import { statementAround } from "../../program/statements.ts";
import type { Failure } from "../../report/outcome.ts";
import { isWasteful } from "../../report/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import type { CauseId } from "../causes/cause.ts";
import { indexGuards } from "../causes/out-of-range.ts";
import type { Tracer } from "../trace/tracer.ts";
import { additions } from "./additions.ts";
import { type Change, everywhere } from "./change.ts";
import { expressionChanges } from "./expressions.ts";
import { answersAlike, miniatureCase } from "./miniature.ts";
import { Screen, type Variant } from "./screen.ts";
import { statementChanges } from "./statements.ts";
import { type Suspicion, suspicionBy } from "./suspicion.ts";

/** Edits that are compiled together, and the characters of source that they may have in all. */
const BATCH = { edits: 100, characters: 120_000 };
const MOST_EDITS = 900;
/** The failing cases that an edit meets first. One that mends none of them goes no further. */
const FIRST_FAILURES = 3;
/** The cases by which edits are compared are one in so many of Go's probes. */
const PROBE_STRIDE = 9;
const COSTLY_THINNING = 10;
const SMALL_Y = 100;
/** The size of a repair that waits for the general edits. */
export const LAST_RESORT = 9;

/** What is left after an edit that is right on every small case, and may be slow. */
export const ONLY_WASTEFUL = 0.001;

export interface Guess {
  source: string;
  line: number;
  /** As a Change has it. */
  size: number;
  /** For a cause's own repair. */
  cause?: CauseId;
}

export interface Sifted extends Guess {
  /** The share of the program's failures on small cases that remain, or are new. It is 0 for one that was not tried. */
  left: number;
  /** It mends the failure at hand, and breaks no case that passed. */
  isProgress: boolean;
  /** It is right on every small case, but runs out of fuel where values come up again and again. */
  mayRepeat?: boolean;
}

export interface Suspects {
  tracer?: Tracer;
  /** The lines that the trace points at. */
  lines: number[];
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

  /** The causes' repairs come first, but for a last resort. Each batch yields its smallest edits first. */
  async *sift(repairs: Guess[], suspects: Suspects, isGeneral: boolean): AsyncGenerator<Sifted[]> {
    const { screen, variants } = (await this.begin(repairs)) ?? {};
    const untried = (guess: Guess): Sifted => ({ ...guess, left: 0, isProgress: true });
    if (!screen || !variants) return yield repairs.map(untried);
    const alone = repairs.filter((_, i) => !variants[i]).map(untried);
    const known = [...(await this.survivors(repairs, variants)), ...alone];
    yield known.filter(({ size }) => size < LAST_RESORT);
    const guesses = isGeneral ? await this.guesses(suspects, repairs) : [];
    const size = Math.ceil(Math.min(BATCH.edits, BATCH.characters / this.code.source.length));
    for (let start = 0; start < guesses.length; start += size) {
      const batch = guesses.slice(start, start + size).map((guess) => guess());
      const [, ...compiled] = await screen.variantsOf(batch);
      yield (await this.survivors(batch, compiled)).sort((a, b) => a.size - b.size);
    }
    yield known.filter(({ size }) => size >= LAST_RESORT);
  }

  /** Compiles the repairs, in miniature if the failure shows there. Undefined if no case shows it at either size. */
  private async begin(repairs: Guess[]): Promise<{ screen: Screen; variants: (Variant | undefined)[] } | undefined> {
    const { go, runner, code, failure } = this;
    const isQuick = !isWasteful(failure) || failure.testCase[1] <= SMALL_Y;
    const known = isQuick ? [failure.testCase] : go.wasteful().filter(([, y]) => y > SMALL_Y);
    const miniatures = known.map((testCase) => miniatureCase(go, code, testCase)).filter((one) => one !== undefined);
    for (const cases of miniatures.length > 0 ? [miniatures, known] : [known]) {
      const screen = new Screen(runner, code, cases === miniatures);
      const [own, ...variants] = await screen.variantsOf(repairs);
      if (!own || (screen.isMiniature && !answersAlike(failure, ...(await own.run(cases.slice(0, 1)))))) continue;
      if (await this.sortCases(own, cases)) return { screen, variants };
    }
    return undefined;
  }

  /** Returns false if the program passes the cases that should show its failure. */
  private async sortCases(own: Variant, known: TestCase[]): Promise<boolean> {
    const { go, failure } = this;
    const stride = PROBE_STRIDE * (this.isCostly ? COSTLY_THINNING : 1);
    const probes = go
      .probes()
      .filter((testCase, i) => i % stride === 0 && String(testCase) !== String(failure.testCase));
    const failed = await own.failures(probes, true);
    this.passing = probes.filter((testCase) => !failed.includes(testCase));
    this.failing = [...(await own.failures(known, true)), ...failed];
    return this.failing.length > failed.length;
  }

  /** Small changes on suspect lines come first. Each source is made only when its batch is. */
  private async guesses({ tracer, lines }: Suspects, repairs: Guess[]): Promise<(() => Guess)[]> {
    const { code } = this;
    const small = this.failing.filter(([, y]) => y <= SMALL_Y);
    const suspicion: Suspicion = tracer ? await suspicionBy(tracer, small, this.passing) : () => 0;
    const seen = new Set(repairs.map(({ source }) => source));
    const single = [...statementChanges(code), ...expressionChanges(code), ...additions(code)];
    const changes = [...single, ...everywhere(single.filter(({ size, family }) => size < 1.7 || family))];
    // A loop that goes further may need a test on the indexes inside it.
    const guards = indexGuards(code);
    const isSuspect = ({ at, size }: Change): boolean =>
      guards.length > 0 && size < 2 && lines.includes(code.lineOf(at));
    const guarded = changes
      .filter(isSuspect)
      .map(({ at, edits, size }) => ({ at, edits: [...edits, ...guards], size: size + 1 }));
    const ranked = [...changes, ...guarded].map((change) => {
      const line = code.lineOf(change.at);
      const start = code.lineOf(statementAround(change.at) ?? change.at);
      const blame = suspicion(start) + (lines.includes(line) ? 0.5 : 0);
      return { ...change, line, blame, rank: Math.floor(change.size) - blame / 2 + change.size / 10 };
    });
    return ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_EDITS)
      .flatMap(({ edits, line, size, blame }) => {
        const key = JSON.stringify(edits);
        if (seen.has(key)) return [];
        seen.add(key);
        return () => ({ source: applied(code.source, edits), line, size: size - blame / 10 });
      });
  }

  private async survivors(guesses: Guess[], variants: (Variant | undefined)[]): Promise<Sifted[]> {
    const found: Sifted[] = [];
    for (const [i, guess] of guesses.entries()) {
      const result = variants[i] && (await this.measure(variants[i], guess));
      if (result) found.push({ ...guess, ...result });
    }
    return found;
  }

  private async measure(variant: Variant, { cause }: Guess): Promise<Omit<Sifted, keyof Guess> | undefined> {
    const { failing, passing } = this;
    const [known] = failing;
    const isLarge = known[1] > SMALL_Y;
    // A large case is kept for the edits that get the small ones right.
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
    if (left > 0 || this.isCostly) return { left: left / failing.length, isProgress };
    if ((await variant.failures(this.go.probes())).length > 0) return { left: 0.5 / failing.length, isProgress };
    // To delete the test of a visited set mends many a fault, and is seldom the mend.
    const mayRepeat = (await variant.failures(this.go.wasteful())).length > 0;
    return { left: mayRepeat && !cause ? ONLY_WASTEFUL : 0, isProgress, mayRepeat };
  }
}
