// verdict: wrong
// approach: queue
// finding: missed-move 7
// cause: bound 2
// notes: not-portable 1
// also: out-of-range
function solution(x: number, y: number, n: number): number {
  const dist: Int32Array = new Int32Array(y).fill(-1); //!
  const line: number[] = [x];
  dist[x] = 0;
  for (const cur of line) {
    for (const nxt of [cur + n, cur * 2, cur * 3]) {
      if (nxt <= y && dist[nxt] === -1) { dist[nxt] = dist[cur] + 1; line.push(nxt); }
    }
  }
  return dist[y] ?? -1;
}
