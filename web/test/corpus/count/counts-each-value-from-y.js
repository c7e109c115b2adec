// verdict: wrong
// approach: queue
// finding: lost-count 8
// cause: count 8
function solution(x, y, n) {
  const [queue, seen] = [[y], new Set()];
  let count = 0;
  for (const value of queue) {
    if (value === x) return count;
    for (const before of [value - n, value / 2, value / 3])
      if (Number.isInteger(before) && before >= x && !seen.has(before) && seen.add(before)) queue.push(before);
    count++; //!
  }
  return -1;
}
