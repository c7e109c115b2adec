const solution = (from, to, add) => {
  if (from === to) return 0;
  const memo = Array(to + 1).fill(null);
  memo[from] = 0;
  for (let i = from; i <= to; i++) {
    if (memo[i] === null) continue;
    for (const j of [i + add, i * 2, i * 3]) if (j <= to && (memo[j] === null || memo[j] > memo[i] + 1)) memo[j] = memo[i] + 1;
  }
  return memo[to] || -1;
};
