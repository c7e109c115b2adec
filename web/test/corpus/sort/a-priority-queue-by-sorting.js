// verdict: slow
// approach: queue
// cause: sort 4
function solution(x, y, n) {
  const heap = [[0, x]], seen = new Set();
  while (heap.length) {
    heap.sort((a, b) => b[0] - a[0]); //!
    const [c, v] = heap.pop();
    if (v === y) return c;
    for (const w of [v + n, v * 2, v * 3]) if (w <= y && !seen.has(w)) { seen.add(w); heap.push([c + 1, w]); }
  }
  return -1;
}
