// verdict: wrong
// approach: table
// finding: missed-move 7
// cause: bound 7
function solution(x, y, n) {
  const arr = Array.from({ length: y + 1 }, () => 1e9);
  arr[x] = 0;
  for (let k = x; k <= y; k++) {
    if (k + n <= y) arr[k + n] = Math.min(arr[k + n], arr[k] + 1);
    if (k * 2 <= y) arr[k * 2] = Math.min(arr[k * 2], arr[k] + 1);
    if (k * 3 < y) arr[k * 3] = Math.min(arr[k * 3], arr[k] + 1); //!
  }
  return arr[y] >= 1e9 ? -1 : arr[y];
}
