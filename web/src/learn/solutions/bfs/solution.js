function solution(x, y, n) {
  // distance + 1, so that 0 means "not seen"
  const seen = new Int32Array(y + 1);
  seen[x] = 1;
  const queue = [x];
  for (let head = 0; head < queue.length; head++) {
    const value = queue[head];
    if (value === y) return seen[value] - 1;
    for (const next of [value + n, value * 2, value * 3]) {
      if (next > y || seen[next]) continue;
      seen[next] = seen[value] + 1;
      queue.push(next);
    }
  }
  return -1;
}
