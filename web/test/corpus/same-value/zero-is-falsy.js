// verdict: wrong
// approach: table
// finding: lost-count 3
// cause: same-value 2
const solution = (from, to, add) => {
  const memo = Array(to + 1).fill(null); //!
  memo[from] = 0;
  for (let i = from; i <= to; i++) {
    if (memo[i] === null) continue;
    for (const j of [i + add, i * 2, i * 3]) if (j <= to && (memo[j] === null || memo[j] > memo[i] + 1)) memo[j] = memo[i] + 1;
  }
  return memo[to] || -1; //!
};
