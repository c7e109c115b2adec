function solution(x, y, n) {
  const seen = new Set();
  const queue = [[x, 0]];
  while (queue.length > 0) {
    const [value, count] = queue.shift();
    if (value === y) return count;
    if (seen.has(value)) continue;
    seen.add(value);
    for (const next of [value + n, value * 2, value * 3]) {
      if (next <= y) queue.push([next, count + 1]);
    }
  }
  return -1;
}
