// Finds a fix: makes mutants, sifts them on small cases, and gives the likeliest a complete check.

import type { Go } from "../../../engine/methods.ts";
import { type Failure, ifUnusable, isFailure, isWasteful } from "../../report/index.ts";
import type { Program, Runner } from "../../run/runner.ts";
import { FIRST_LOOK, Investigation } from "../../verdict/investigate.ts";
import { type Faulty, type Gathered, gather } from "../causes/evidence.ts";
import { editsOfCause } from "../causes/index.ts";
import { hasFixedTest } from "./idle.ts";
import { type Mutant, mutantsOf, Sieve, type Sifted, type SiftedBatch, type Suspects, unscreened } from "./sift.ts";

/** Edits that leave the program faulty, and get a second one. */
const MOST_PAIRED = 2;
/** General edits that pass the small cases and get a complete check. The rest are likely to fail as they did. */
const MOST_CHECKED = 4;
/** What a time-out counts for among them, beside its own check. */
const CHECKS_FOR_A_TIME_OUT = 2;
/** An edit that leaves more of the failures than this gets no further, unless a cause stands behind it. */
const MOST_LEFT = 0.7;
/** Once an edit mends x = y, or all but the speed, the program most likely has two faults. */
const BATCHES_BESIDE_A_FIRST = 2;
/** The clauses of a mutant are watched on one in so many of Go's probes. */
const CLAUSE_STRIDE = 5;

export interface Fix extends Mutant {
  /** The evidence on which it was tried. */
  gathered: Gathered;
}

/** A fault of the learner's program, or of a mutant in which those before it are mended. */
export type Fault = Faulty & { gathered: Gathered; fix?: Fix };
export type Found = { fix?: Fix; behind?: Fault[] };

/** The source that has passed a complete check, the program as it still fails, or nothing if it is no better. */
type Tried = { proven?: string; stillFaulty?: Faulty };
/** An edit that has not been tried has no result yet. */
type Halfway = [mutant: Sifted, stillFaulty?: Faulty];
/** Failing a fix, it has the edits that got furthest, the best first. */
type Reached = { fix?: Fix; partial: Halfway[] };

/** What a mutant that is no fix has to show for itself, the best first. */
const MERIT = { allButSpeed: 0, cornerCase: 1, someFailures: 2, breaksOthers: 3 };

function meritOf({ isProgress, standing, mistake }: Sifted): number {
  if (!isProgress) return MERIT.breaksOthers;
  return standing === "right but slow"
    ? MERIT.allButSpeed
    : MERIT[mistake?.isCornerCase ? "cornerCase" : "someFailures"];
}

export class FixSearch {
  /** `onPartialFix` hears of an edit that mends the learner's failure, and again once it is known to fail elsewhere. */
  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly suspects: Suspects,
    private readonly onPartialFix: (mutant: Sifted, stillFails?: Failure) => void,
  ) {}

  /** With one edit or two. A program that is not the learner's has had its first. */
  async find(faulty: Faulty, gathered: Gathered, isLearners = true): Promise<Found> {
    const { fix, partial } = await this.withOneEdit(faulty, gathered, isLearners);
    if (fix) return { fix };
    let behind: Found["behind"];
    const isWorthPairing = ([{ mistake }]: Halfway): boolean => !!mistake || !this.suspects.isMisshapen;
    for (const [first, known] of partial.filter(isWorthPairing).slice(0, MOST_PAIRED)) {
      if (!known && (await this.isIdle(faulty, first))) continue;
      const { proven, stillFaulty: result = known } = known ? {} : await this.tryOut(faulty, first, isLearners);
      if (proven) return { fix: { ...first, source: proven, gathered } };
      if (!result) continue;
      const rest = await gather(this.go, this.runner, result);
      const isAnotherHabit = gathered.count && rest.count && rest.count.habit !== gathered.count.habit;
      // A habit whose own growth stopped the program has to go in any case.
      const mustGo = "outgrew" in faulty.failure;
      const enough = isAnotherHabit && !mustGo && (await this.withOneEdit(faulty, rest, false)).fix;
      if (enough) return { fix: enough };
      // A wrong program may also be slow, and that in two ways.
      const second: Found =
        isWasteful(result.failure) && !isWasteful(faulty.failure)
          ? await this.find(result, rest, false)
          : await this.withOneEdit(result, rest, false);
      const faults = [{ ...result, gathered: second.fix?.gathered ?? rest, fix: second.fix }, ...(second.behind ?? [])];
      if (second.fix && second.fix.source !== faulty.code.source)
        return { fix: { ...first, source: second.fix.source, gathered }, behind: faults };
      // What fails after any other edit may be that edit's doing.
      if (first.isProgress && (first.mistake || faulty.failure.testCase[3] === 0)) behind ??= faults;
    }
    return { behind };
  }

  private async withOneEdit(faulty: Faulty, gathered: Gathered, isLearners: boolean): Promise<Reached> {
    const hopeful: Sifted[] = [];
    const partial: Halfway[] = [];
    let [checks, batches, isHopeless] = [0, 0, false];
    const isSpent = (): boolean => isHopeless || checks > MOST_CHECKED;
    for await (const batch of this.mutantsFor(faulty, gathered, isLearners)) {
      for await (const mutant of batch) {
        const isRight = mutant.standing === "right";
        if (!isRight && (mutant.left <= MOST_LEFT || mutant.mistake)) hopeful.push(mutant);
        if (!isRight || (!mutant.mistake && isSpent()) || (await this.isIdle(faulty, mutant))) continue;
        if (!mutant.mistake && ++checks > MOST_CHECKED) continue;
        const { proven, stillFaulty: result } = await this.tryOut(faulty, mutant, isLearners);
        if (proven) return { fix: { ...mutant, source: proven, gathered }, partial };
        if (!result) continue;
        // It is right on its own, and any other edit would leave the same state behind.
        if (result.failure.earlier && !faulty.failure.earlier) return { partial: [[mutant, result]] };
        partial.push([mutant, result]);
        if (!isWasteful(result.failure) || result.failure.testCase[1] <= faulty.failure.testCase[1]) continue;
        // A time-out is dear, and after a habit or a cause's own edit, any other edit would be as slow.
        checks += CHECKS_FOR_A_TIME_OUT;
        isHopeless ||= !!mutant.mistake || (result.failure.verdict === "slow" && !!result.failure.count);
      }
      const hasFirst = hopeful.some((one) => meritOf(one) < MERIT.someFailures);
      if (isSpent() || (hasFirst && ++batches > BATCHES_BESIDE_A_FIRST)) break;
    }
    hopeful.sort((a, b) => meritOf(a) - meritOf(b) || a.left - b.left || a.cost - b.cost);
    return { partial: [...partial, ...hopeful.map((mutant): Halfway => [mutant])] };
  }

  /** Go says whose edits are tried, and whether general ones are. */
  private async *mutantsFor(
    { code, failure }: Faulty,
    found: Gathered,
    isLearners: boolean,
  ): AsyncGenerator<SiftedBatch> {
    const { evidence, count, isCostly } = found;
    const { search } = this.go.explain(evidence);
    const seen = new Set([code.source]);
    const [first, last] = [search.first, search.last].map((mistakes) =>
      mistakes.flatMap((mistake) => mutantsOf(code, editsOfCause(mistake.id, code, failure, count), seen, mistake)),
    );
    if (!search.screened) return yield [...first, ...last].map(unscreened);
    const general = search.general ? { ...this.suspects, lines: isLearners ? this.suspects.lines : [] } : undefined;
    yield* new Sieve(this.go, this.runner, code, failure, isCostly).sift({ first, general, last });
  }

  /** A cause's own edit is known to do something. */
  private async isIdle({ code, failure }: Faulty, { source, mistake }: Mutant): Promise<boolean> {
    const { tracer } = this.suspects;
    if (mistake || !tracer) return false;
    const cases = [failure.testCase, ...this.go.probes().filter((_, i) => i % CLAUSE_STRIDE === 0)];
    return hasFixedTest(tracer, code, code.with(source), cases).catch(ifUnusable(() => false));
  }

  /** The known failure goes first, since most mutants end there. One that gets past it may fail elsewhere. */
  private async tryOut({ code: given, failure }: Faulty, mutant: Sifted, isLearners: boolean): Promise<Tried> {
    const { go, runner } = this;
    const code = given.with(mutant.source);
    const { verdict, earlier, testCase } = failure;
    const offer = isLearners && mutant.isProgress ? this.onPartialFix : () => {};
    const attempt = async (program: Program): Promise<Tried> => {
      const cases = !mutant.isProgress ? [] : earlier ? [earlier, testCase] : [testCase];
      const known = await program.run({ cases, limitShare: testCase[1] > 1000 ? 1 : FIRST_LOOK });
      const last = known.at(-1);
      // Another habit may slow the same input.
      if (last?.verdict === "slow" && last.count && verdict === "slow")
        return { stillFaulty: { code, program, failure: last } };
      if (known.some((trial) => trial.verdict !== "pass")) return {};
      offer(mutant);
      const investigation = new Investigation(go, runner, program, { isMutant: true });
      await investigation.run();
      const { report } = investigation;
      if (!isFailure(report)) return report.verdict === "pass" ? { proven: code.source } : {};
      offer(mutant, report);
      return { stillFaulty: { code, program, failure: report } };
    };
    const compiling = runner.compile(code.source, go.timeOuts());
    return compiling.then(attempt).catch(ifUnusable(() => ({})));
  }
}
