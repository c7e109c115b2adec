// verdict: wrong
// approach: depth-first
// finding: missed-move
// cause: first-arrival 5
function solution(x, y, n) {
  const queue = [{ num: x, cnt: 0 }];
  const visited = Array(y + 1).fill(false);
  while (queue.length) {
    const { num, cnt } = queue.pop(); //!
    if (num === y) return cnt;
    for (const next of [num * 2, num * 3, num + n]) {
      if (next <= y && !visited[next]) { visited[next] = true; queue.push({ num: next, cnt: cnt + 1 }); }
    }
  }
  return -1;
}
