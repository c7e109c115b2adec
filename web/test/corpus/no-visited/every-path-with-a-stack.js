// verdict: slow
// approach: depth-first
// cause: no-visited 8
function solution(x, y, n) {
  let best = Infinity;
  const stack = [[x, 0]];
  while (stack.length) {
    const [v, c] = stack.pop();
    if (v === y) best = Math.min(best, c);
    if (v >= y) continue;
    for (const factor of [2, 3]) stack.push([v * factor, c + 1]); //!
    stack.push([v + n, c + 1]);
  }
  return best === Infinity ? -1 : best;
}
