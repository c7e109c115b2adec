// verdict: slow
// approach: queue
// cause: list-search 7
function solution(x, y, n) {
  const done = [];
  const q = [[x, 0]];
  for (let i = 0; i < q.length; i++) {
    const [v, c] = q[i];
    if (v === y) return c;
    if (v > y || done.includes(v)) continue; //!
    done.push(v);
    q.push([v + n, c + 1], [v * 2, c + 1], [v * 3, c + 1]);
  }
  return -1;
}
