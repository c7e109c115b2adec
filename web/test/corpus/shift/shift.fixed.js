function solution(x, y, n) {
  const dist = Array(y + 1).fill(-1);
  const q = [x];
  let head = 0;
  dist[x] = 0;
  while (head < q.length) {
    const now = q[head++];
    [now + n, now * 2, now * 3].filter((v) => v <= y && dist[v] < 0).forEach((v) => {
      dist[v] = dist[now] + 1;
      q.push(v);
    });
  }
  return dist[y];
}
