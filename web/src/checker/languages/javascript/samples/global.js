const distance = new Map();

function solution(x, y, n) {
  distance.set(x, 0);
  const queue = [x];
  for (const value of queue) {
    if (value === y) return distance.get(y);
    for (const next of [value + n, value * 2, value * 3]) {
      if (next > y || distance.has(next)) continue;
      distance.set(next, distance.get(value) + 1);
      queue.push(next);
    }
  }
  return -1;
}
