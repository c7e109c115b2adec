// verdict: wrong
// approach: queue
// finding: lost-count 11
function solution(x, y, n) {
  const queue = [[x, 0]];
  const seen = new Set();
  for (let i = 0; i < queue.length; i++) { //!
    const [v, c] = queue.shift();
    if (v === y) return c;
    if (v > y || seen.has(v)) continue;
    seen.add(v);
    queue.push([v + n, c + 1], [v * 2, c + 1], [v * 3, c + 1]);
  }
  return -1;
}
