// verdict: wrong
// approach: one-path
// finding: missed-move
// cause: greedy 4
function solution(x, y, n) {
  let cnt = 0;
  while (y > x) {
    const options = [y - n, y % 2 ? Infinity : y / 2, y % 3 ? Infinity : y / 3].filter((v) => v >= x); //!
    y = Math.min(...options);
    if (y === Infinity) return -1;
    cnt++;
  }
  return cnt;
}
