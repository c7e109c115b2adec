// verdict: slow
// approach: queue
// cause: shift 6
function solution(x, y, n) {
  const dist = Array(y + 1).fill(-1);
  const q = [x];
  dist[x] = 0;
  while (q.length !== 0) {
    const now = q.shift(); //!
    [now + n, now * 2, now * 3].filter((v) => v <= y && dist[v] < 0).forEach((v) => {
      dist[v] = dist[now] + 1;
      q.push(v);
    });
  }
  return dist[y];
}
