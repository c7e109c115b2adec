// verdict: wrong
// approach: queue
// finding: missed-move
function solution(x, y, n) {
  let level = [y], count = 0;
  const seen = new Set();
  while (level.length) {
    if (level.includes(x)) return count;
    const next = [];
    for (const v of level) for (const w of [v / 3, v / 2, v - n]) if (Number.isInteger(w) && w >= x && !seen.has(w)) { seen.add(w); next.push(w); }
    level = next.sort((a, b) => a - b).slice(0, 20); // keep the 20 closest to x //!
    count++;
  }
  return -1;
}
