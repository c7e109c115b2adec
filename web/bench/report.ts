let missed = 0;

/** Prints a figure beside its floor or ceiling. A miss is reported, never thrown: speed is no test. */
export function figure(name: string, value: number, unit: string, target?: ["at least" | "at most", number]): void {
  const met = !target || (target[0] === "at least" ? value >= target[1] : value <= target[1]);
  if (!met) missed++;
  const shown = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const verdict = target ? `  ${target.join(" ")}: ${met ? "met" : "MISSED"}` : "";
  console.log(`${name.padEnd(66)}${`${shown} ${unit}`.padStart(12)}${verdict}`);
}

export function conclude(): void {
  console.log(`\nLimits missed: ${missed}`);
}

const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;
const ROUND_MS = 60;

/** Median milliseconds per call. The runs take turns, so that a busy spell slows them alike. */
export function time(...runs: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => runs.map(timeRound)).slice(WARM_UP_ROUNDS);
  return runs.map((_, i) => median(rounds.map((round) => round[i])));
}

function timeRound(run: () => unknown): number {
  const started = performance.now();
  let calls = 0;
  do {
    run();
    calls++;
  } while (performance.now() - started < ROUND_MS);
  return (performance.now() - started) / calls;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}
