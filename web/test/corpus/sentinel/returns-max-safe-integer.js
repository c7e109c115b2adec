// verdict: wrong
// approach: table
// finding: too-few 9
// cause: sentinel 9
// input: 2, 3, 2
// got: 9007199254740991
function solution(x, y, n) {
  const BIG = Number.MAX_SAFE_INTEGER;
  const table = Array(y + 1).fill(BIG);
  table[x] = 0;
  for (let v = x; v < y; v++) {
    if (table[v] === BIG) continue;
    for (const w of [v + n, v * 2, v * 3]) if (w <= y) table[w] = Math.min(table[w], table[v] + 1);
  }
  return table[y]; //!
}
