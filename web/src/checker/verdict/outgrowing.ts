// Finds a program too slow by counting, where its work grows so fast that the wait for a time-out would tell no more.
// The clock only raises the suspicion, so a right program is not compiled again.

import type { Go, TestCase } from "../../engine/methods.ts";
import { ifUnusable, type Rung, type Trial } from "../report/index.ts";
import type { Program, Runner } from "../run/runner.ts";

/** A call is suspect once it takes this long, beside a few times as long as the smallest did. */
const SUSPECT = { ms: 25, times: 3 };
/** A program that takes longer on the smallest rung would spend seconds on the ladder. */
const COSTLY_MS = 100;
const LIMIT_SHARE = 0.15;
/** Up to here a sound search ends well within that share, even with counters. */
const QUICK_Y = 10_000;

const callOn = async (program: Program, testCase: TestCase): Promise<Trial> =>
  (await program.run({ cases: [testCase], limitShare: LIMIT_SHARE }))[0];

async function isSuspect(go: Go, program: Program): Promise<boolean> {
  let leastMs = Infinity;
  for (const testCase of go.ladder()) {
    const { verdict, ms } = await callOn(program, testCase);
    if (verdict !== "pass") return leastMs < Infinity;
    if (ms > SUSPECT.ms + SUSPECT.times * leastMs) return true;
    leastMs = Math.min(leastMs, ms);
    if (leastMs > COSTLY_MS) break;
  }
  return false;
}

/** On the input that Go finds too large, it must show the same habit. It may have another way for large inputs. */
async function countedFailure(go: Go, runner: Runner, { source }: Program): Promise<Trial | undefined> {
  const counting = await runner.compile(source, go.limits());
  const rungs: Rung[] = [];
  let tooLarge: TestCase | undefined;
  for (const testCase of go.ladder()) {
    const { verdict, work } = await callOn(counting, testCase);
    if (verdict !== "pass") break;
    rungs.push({ moves: 0, elements: 0, ...work, y: testCase[1] });
    const works = rungs.map(({ moves, elements }) => ({ moves, elements }));
    const outlook = go.outlook({ rungs: works, slowness: runner.judgeSlowness });
    [tooLarge] = outlook.tooLarge;
    if (!outlook.needsMore) break;
  }
  if (!tooLarge) return undefined;
  const limits = [go.repeating(), ...go.limits().filter(({ repeats }) => repeats === 0)];
  const isQuick = tooLarge[1] <= QUICK_Y;
  const batch = { cases: [tooLarge], limitShare: isQuick ? LIMIT_SHARE : 1 };
  const [trial] = await (await runner.compile(source, limits)).run(batch);
  if (trial.verdict !== "slow") return trial.verdict === "crash" ? trial : undefined;
  const [from, , to] = rungs.slice(-3);
  return trial.count || isQuick ? { ...trial, outgrew: [from, to] } : undefined;
}

/** A crash that it gives was one of the program with counters, and proves nothing yet. */
export async function outgrownCase(go: Go, runner: Runner, program: Program): Promise<Trial | undefined> {
  if (!(await isSuspect(go, program))) return undefined;
  return countedFailure(go, runner, program).catch(ifUnusable(() => undefined));
}
