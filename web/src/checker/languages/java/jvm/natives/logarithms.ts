// A JDK on x86 has its own code for these two, which nearly always gives the double nearest to the true value. The
// library's code does not, even for 3, and that decides whether log(243) / log(3) is 5. So these use 80 bits.

const BITS = 80n;
const ONE = 1n << BITS;

/** Of a fixed-point number near 1, by the series for 2 atanh((m - 1) / (m + 1)). */
function seriesLog(near: bigint): bigint {
  const ratio = ((near > ONE ? near - ONE : ONE - near) << BITS) / (near + ONE);
  const square = (ratio * ratio) >> BITS;
  let sum = 0n;
  for (let [power, k] = [ratio, 1n]; power > 0n; power = (power * square) >> BITS, k += 2n) sum += power / k;
  return near > ONE ? 2n * sum : -2n * sum;
}

const LOG_2 = seriesLog(2n * ONE);

function fixedLog(value: number): bigint {
  const doublings = Math.round(Math.log2(value));
  return BigInt(doublings) * LOG_2 + seriesLog(BigInt(value * 2 ** (Number(BITS) - doublings)));
}

/** `usual` is for a value that has no logarithm, or is too far from 1 for those bits. */
const toBase = (logOfBase: bigint, usual: (value: number) => number) => (value: number) =>
  value > 1e-200 && value < 1e200 ? Number((fixedLog(value) << BITS) / logOfBase) / Number(ONE) : usual(value);

export const LOGARITHMS = { log: toBase(ONE, Math.log), log10: toBase(fixedLog(10), Math.log10) };
