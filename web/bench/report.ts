let missed = 0;

/** Prints a figure beside its target. A miss is reported, never thrown: speed is no test. */
export function figure(name: string, value: number, unit: string, target?: ["at least" | "at most", number]): void {
  const met = !target || (target[0] === "at least" ? value >= target[1] : value <= target[1]);
  if (!met) missed++;
  const shown = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  console.log(`${name.padEnd(66)}${`${shown} ${unit}`.padStart(12)}${target ? `  ${target.join(" ")}: ${met ? "met" : "MISSED"}` : ""}`);
}

export function conclude(): void {
  console.log(`\nTargets missed: ${missed}`);
}

/** Milliseconds per call: the median of seven rounds, after as many to warm up. */
export function time(run: () => unknown, roundMs = 40): number {
  const rounds = Array.from({ length: 14 }, () => {
    const started = performance.now();
    let calls = 0;
    do {
      run();
      calls++;
    } while (performance.now() - started < roundMs);
    return (performance.now() - started) / calls;
  });
  return median(rounds.slice(7));
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}
