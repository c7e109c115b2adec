// Finds a fix: guesses at edits, sifts them on small cases, and gives the likeliest a complete check.

import type { Go } from "../../../engine/methods.ts";
import type { Code } from "../../languages/language.ts";
import { Syntax } from "../../program/tree.ts";
import type { Failure } from "../../report/outcome.ts";
import { isWasteful, Unusable } from "../../report/outcome.ts";
import { isFailure, type Report } from "../../report/report.ts";
import type { Program, Runner } from "../../run/runner.ts";
import { FIRST_LOOK, Investigation } from "../../verdict/investigate.ts";
import { type Faulty, type Gathered, gather } from "../causes/gather.ts";
import { repairsFor } from "../causes/index.ts";
import { marksValues } from "../causes/no-visited.ts";
import { type Guess, LAST_RESORT, ONLY_WASTEFUL, Sieve, type Sifted, type Suspects } from "./sift.ts";

/** Edits that leave the program faulty, and get a second one. */
const MOST_PAIRED = 2;
/** General edits that pass the small cases and get a complete check. The rest are likely to fail as they did. */
const MOST_CHECKED = 4;
/** An edit that leaves more of the failures than this is no step forward, unless a cause stands behind it. */
const MOST_LEFT = 0.7;
/** Once an edit mends x = y, or all but the speed, the program most likely has two faults. */
const BATCHES_BESIDE_A_FIRST = 2;

export interface Fix extends Guess {
  /** The evidence on which it was tried. */
  gathered: Gathered;
}

/** The source that has passed a complete check, the program as it still fails, or nothing if it is no better. */
type Result = { proven?: string; stillFaulty?: Faulty };
/** An edit that has not been tried has no result yet. */
type Halfway = [guess: Sifted, stillFaulty?: Faulty];

export class Repairer {
  /** `onStep` hears of an edit that mends the learner's failure, and again once it is known to fail elsewhere. */
  constructor(
    private readonly go: Go,
    private readonly runner: Runner,
    private readonly suspects: Suspects,
    private readonly onStep: (guess: Sifted, stillFails?: Failure) => void,
  ) {}

  repair(faulty: Faulty, gathered: Gathered): Promise<Fix | undefined> {
    return this.withPairs(faulty, gathered, true);
  }

  private async withPairs(faulty: Faulty, gathered: Gathered, isLearners: boolean): Promise<Fix | undefined> {
    const { fix, partial } = await this.withOneEdit(faulty, gathered, isLearners);
    if (fix) return fix;
    for (const [first, known] of partial.slice(0, MOST_PAIRED)) {
      const { proven, stillFaulty: result = known } = known ? {} : await this.tryOut(faulty, first, isLearners);
      if (proven) return { ...first, source: proven, gathered };
      if (!result) continue;
      const rest = await gather(this.go, this.runner, result);
      const isAnotherHabit = gathered.count && rest.count && rest.count.habit !== gathered.count.habit;
      const enough = isAnotherHabit && (await this.withOneEdit(faulty, rest, false)).fix;
      if (enough) return enough;
      // A wrong program may also be slow, and that in two ways.
      const second =
        isWasteful(result.failure) && !isWasteful(faulty.failure)
          ? await this.withPairs(result, rest, false)
          : (await this.withOneEdit(result, rest, false)).fix;
      if (second && second.source !== faulty.code.source) return { ...first, source: second.source, gathered };
    }
    return undefined;
  }

  /** Failing a fix, it has the edits that got furthest, the best first. */
  private async withOneEdit(
    faulty: Faulty,
    gathered: Gathered,
    isLearners: boolean,
  ): Promise<{ fix?: Fix; partial: Halfway[] }> {
    const hopeful: Sifted[] = [];
    const partial: Halfway[] = [];
    let [checked, batches] = [0, 0];
    for await (const batch of this.guessesFor(faulty, gathered, isLearners)) {
      hopeful.push(...batch.filter(({ left, cause }) => left > 0 && (left <= MOST_LEFT || cause)));
      for (const guess of batch.filter(({ left }) => left === 0)) {
        if (!guess.cause && ++checked > MOST_CHECKED) break;
        const { proven, stillFaulty: result } = await this.tryOut(faulty, guess, isLearners);
        if (proven) return { fix: { ...guess, source: proven, gathered }, partial };
        if (!result) continue;
        // It is right on its own, and any other edit would leave the same state behind.
        if (result.failure.earlier && !faulty.failure.earlier) return { partial: [[guess, result]] };
        partial.push([guess, result]);
        // A time-out is dear, and after a habit or a second one, any other edit would be as slow.
        const isSlower = isWasteful(result.failure) && result.failure.testCase[1] > faulty.failure.testCase[1];
        const isHabit = result.failure.verdict === "slow" && result.failure.count;
        if (isSlower) checked += isHabit || guess.cause ? Infinity : MOST_CHECKED / 2;
      }
      const hasFirst = hopeful.some(
        ({ cause, isProgress, left }) => isProgress && (cause === "same-value" || left === ONLY_WASTEFUL),
      );
      if (checked > MOST_CHECKED || (hasFirst && ++batches > BATCHES_BESIDE_A_FIRST)) break;
    }
    const rank = ({ cause, isProgress, left }: Sifted): number =>
      !isProgress ? 1 + left : cause === "same-value" ? 2 * ONLY_WASTEFUL : left;
    hopeful.sort((a, b) => rank(a) - rank(b) || a.size - b.size);
    return { partial: [...partial, ...hopeful.map((guess): Halfway => [guess])] };
  }

  /** The repairs of the causes that Go suggests, and then general edits, unless the cause is known to need more. */
  private async *guessesFor(
    { code, failure }: Faulty,
    { evidence, count, repeats, isCostly }: Gathered,
    isLearners: boolean,
  ): AsyncGenerator<Sifted[]> {
    const { repairs: causes, cause } = this.go.explain(evidence);
    // A program that marks values already is likelier to mark the wrong ones than to need a second set.
    const marks = marksValues(code);
    const all = [...causes, ...(repeats ? [repeats.habit] : [])].flatMap((id) => {
      const size = id === "no-visited" && marks ? LAST_RESORT : 1;
      return repairsFor(id, code, failure, count).map((repair): Guess => ({ ...repair, cause: id, size }));
    });
    const repairs = all.filter(
      ({ source }, i) => source !== code.source && all.findIndex((one) => one.source === source) === i,
    );
    // Small cases show neither of these.
    const isHabit = cause && count && count.habit !== "no-visited";
    if (failure.earlier || isHabit) return yield repairs.map((guess) => ({ ...guess, left: 0, isProgress: true }));
    const suspects = isLearners ? this.suspects : { ...this.suspects, lines: [] };
    yield* new Sieve(this.go, this.runner, code, failure, isCostly).sift(repairs, suspects, cause?.id !== "recursion");
  }

  /** The known failure goes first, since most repairs end there. One that gets past it may fail elsewhere. */
  private async tryOut({ code: { language }, failure }: Faulty, guess: Sifted, isLearners: boolean): Promise<Result> {
    const { go, runner } = this;
    const code: Code = new Syntax(language, guess.source);
    const { verdict, earlier, testCase } = failure;
    const offer = isLearners && guess.isProgress ? this.onStep : () => {};
    try {
      const program = await runner.compile(code.source, go.timeOuts());
      const cases = !guess.isProgress ? [] : earlier ? [earlier, testCase] : [testCase];
      const known = await program.run({ cases, limitShare: testCase[1] > 1000 ? 1 : FIRST_LOOK });
      const last = known.at(-1);
      // Another habit may slow the same input.
      if (last?.verdict === "slow" && last.count && verdict === "slow")
        return { stillFaulty: { code, program, failure: last } };
      if (known.some((trial) => trial.verdict !== "pass")) return {};
      offer(guess);
      const lean = guess.mayRepeat && guess.cause !== "no-visited" && (await this.withVisitedSet(code));
      if (lean) return { proven: lean };
      const report = await this.checkWhole(program);
      if (!isFailure(report)) return report.verdict === "pass" ? { proven: code.source } : {};
      offer(guess, report);
      return { stillFaulty: { code, program, failure: report } };
    } catch (error) {
      if (error instanceof Unusable) return {};
      throw error;
    }
  }

  /** A search that is counted repeating itself gets its set at once, since a time-out would use up the time. */
  private async withVisitedSet(code: Code): Promise<string | undefined> {
    const { go, runner } = this;
    if (marksValues(code)) return undefined;
    const counting = await runner.compile(code.source, [go.repeating()]);
    const last = (await counting.run({ cases: go.wasteful(), fresh: true, limitShare: FIRST_LOOK })).at(-1);
    if (last?.verdict !== "slow" || !last.count) return undefined;
    const repairs = repairsFor("no-visited", code, last, last.count).map((repair) => ({ ...repair, size: 1 }));
    for await (const batch of new Sieve(go, runner, code, last).sift(repairs, { lines: [] }, false)) {
      const [lean] = batch.filter(({ left }) => left === 0);
      const report = lean && (await this.checkWhole(await runner.compile(lean.source, go.timeOuts())));
      if (report) return report.verdict === "pass" ? lean.source : undefined;
    }
    return undefined;
  }

  private async checkWhole(program: Program): Promise<Report> {
    const investigation = new Investigation(this.go, this.runner, program, { isRepair: true });
    await investigation.run();
    return investigation.report;
  }
}
