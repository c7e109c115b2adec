function solution(x, y, n) {
  const seen = new Set();
  const stack = [[x, 0]];
  while (stack.length > 0) {
    const [value, count] = stack.pop();
    if (value === y) return count;
    if (seen.has(value)) continue;
    seen.add(value);
    for (const next of [value + n, value * 2, value * 3]) {
      if (next <= y) stack.push([next, count + 1]);
    }
  }
  return -1;
}
