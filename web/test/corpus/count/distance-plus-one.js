// verdict: wrong
// approach: queue
// finding: lost-count 9
// cause: count 2
// input: 1, 2, 1
// got: 2
function solution(x, y, n) {
  const visited = { [x]: 1 }; //!
  const list = [x];
  let idx = 0;
  while (idx < list.length) {
    const num = list[idx++];
    if (num === y) return visited[num]; //!
    for (const t of [num * 3, num * 2, num + n]) {
      if (t <= y && visited[t] === undefined) { visited[t] = visited[num] + 1; list.push(t); }
    }
  }
  return -1;
}
