// verdict: wrong
// finding: missed-move
function solution(x, y, n) {
  const queue = [[x, 0]];
  const seen = new Set();
  for (let [cur, count] of queue) {
    if (cur === y) return count;
    if (cur > y || seen.has(cur)) continue;
    seen.add(cur);
    cur += n;
    queue.push([cur, count + 1]);
    cur *= 2; //!
    queue.push([cur, count + 1]);
    cur *= 3;
    queue.push([cur, count + 1]);
  }
  return -1;
}
