// verdict: pass
function solution(x, y, n) {
  const steps = new Map([[x, 0]]);
  for (location of steps.keys())
    for (const w of [location + n, location * 2, location * 3])
      if (w <= y && !steps.has(w)) steps.set(w, steps.get(location) + 1);
  return steps.get(y) ?? -1;
}
