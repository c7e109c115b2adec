// verdict: pass
class Queue {
  items = [];
  head = 0;
  push(it) { this.items.push(it); }
  pop() { return this.items[this.head++]; }
  clear() { this.items = []; this.head = 0; }
}
const queue = new Queue();

function solution(x, y, n) {
  const steps = new Map([[x, 0]]);
  queue.clear();
  for (let v = x; v !== undefined; v = queue.pop())
    for (const w of [v + n, v * 2, v * 3])
      if (w <= y && !steps.has(w)) steps.set(w, steps.get(v) + 1), queue.push(w);
  return steps.get(y) ?? -1;
}
