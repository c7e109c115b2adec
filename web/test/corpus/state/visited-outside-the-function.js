// verdict: wrong
// approach: queue
// finding: missed-move 7
// cause: state 1
const visited = new Set(); //!
function solution(x, y, n) {
  const todo = [[x, 0]];
  for (const [v, c] of todo) {
    if (v === y) return c;
    for (const w of [v + n, v * 2, v * 3]) {
      if (w <= y && !visited.has(w)) { visited.add(w); todo.push([w, c + 1]); }
    }
  }
  return -1;
}
