function solution(x, y, n) {
  const distance = new Map([[y, 0]]);
  const queue = [y];
  for (let head = 0; head < queue.length; head++) {
    const value = queue[head];
    if (value === x) return distance.get(value);
    for (const next of [value - n, value / 2, value / 3]) {
      if (!Number.isInteger(next) || next < x || distance.has(next)) continue;
      distance.set(next, distance.get(value) + 1);
      queue.push(next);
    }
  }
  return -1;
}
