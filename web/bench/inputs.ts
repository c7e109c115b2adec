export type Row = [x: number, y: number, n: number];

/** Park and Miller's generator: seeded, and exact in doubles. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** 1,000 inputs inside the judge's limits, a quarter of each kind. */
export function mix(): Row[] {
  const random = seeded(154538);
  const uniform = (low: number, high: number): number => low + Math.floor(random() * (high - low + 1));
  const logUniform = (high: number): number => Math.max(1, Math.floor(high ** random()));
  const built = (): Row => {
    const [x, n] = [logUniform(1000), logUniform(1000)];
    let y = x;
    for (let left = uniform(1, 30); left > 0; left--) {
      const next = [y + n, y * 2, y * 3][uniform(0, 2)];
      if (next <= 1e6) y = next;
    }
    return n < y ? [x, y, n] : built();
  };
  return Array.from({ length: 1000 }, (_, i): Row => {
    const y = uniform(11, 1e6);
    if (i % 4 === 0) return [uniform(1, y), y, uniform(1, y - 1)];
    if (i % 4 === 1) return [logUniform(y), y, logUniform(y - 1)];
    return i % 4 === 2 ? [uniform(1, 10), y, uniform(1, 10)] : built();
  });
}

export type BigRow = [x: bigint, y: bigint, n: bigint];

/** Where the table has most to do: every n = 2^a·3^b, with large targets that many products match. */
export function hardCandidates(): BigRow[] {
  const random = seeded(7);
  const rows: BigRow[] = [
    [1n, 940976767305843516n, 78732n],
    [1n, 924875543908332576n, 19683n],
    [1n, 10n ** 18n, 1n],
    [2n, 10n ** 18n - 1n, 2n],
    // Unreachable, with the longest list of products in its reason.
    [1n, 10n ** 18n - 1n, 10n ** 18n],
  ];
  for (let threes = 1n; threes < 10n ** 17n; threes *= 3n) {
    for (let n = threes; n < 10n ** 17n; n *= 2n) {
      for (let i = 0; i < 4; i++) {
        const y = BigInt(Math.floor((0.5 + random() / 2) * 1e9)) * 10n ** 9n + BigInt(Math.floor(random() * 1e9));
        rows.push([1n, y - (y % n), n]);
      }
    }
  }
  // A product leaves every order of its factors shortest, which makes the largest graph.
  for (let threes = 3n ** 10n; threes < 3n ** 30n; threes *= 3n) {
    rows.push([1n, threes << BigInt((10n ** 18n / threes).toString(2).length - 1), 10n ** 18n]);
  }
  return rows;
}
