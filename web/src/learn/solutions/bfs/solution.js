function solution(x, y, n) {
  const queue = []; // (value, count)
  const visited = new Set();
  queue.push([x, 0]);
  visited.add(x);
  for (let head = 0; head < queue.length; head++) {
    const [value, count] = queue[head];
    // 1. Stop at y
    if (value === y) return count;
    for (const after of [value + n, value * 2, value * 3]) {
      // 2. Drop what is too large
      if (after > y) continue;
      // 3. Skip what was visited
      if (visited.has(after)) continue;
      visited.add(after);
      // 4. Queue the new value
      queue.push([after, count + 1]);
    }
  }
  return -1;
}
