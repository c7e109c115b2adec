function solution(x, y, n) {
  const steps = Array(y + 1).fill(-1);
  const queue = [x];
  steps[x] = 0;
  for (const now of queue) {
    for (const next of [now + n, now * 2, now * 3]) {
      if (next > y) continue;
      if (steps[next] >= 0) continue;
      steps[next] = steps[now] + 1;
      queue.push(next);
    }
  }
  return steps[y];
}
