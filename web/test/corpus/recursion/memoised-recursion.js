// verdict: crash
// approach: depth-first
// cause: recursion 6
// error: recursion
function solution(x, y, n) {
  const memo = new Map();
  function go(v) {
    if (v > y) return Infinity;
    if (v === y) return 0;
    if (!memo.has(v)) memo.set(v, 1 + Math.min(go(v + n), go(v * 2), go(v * 3))); //!
    return memo.get(v);
  }
  return go(x) === Infinity ? -1 : go(x);
}
