// verdict: pass
class Queue {
  constructor() { this.items = []; this.front = 0; }
  push(item) { this.items.push(item); }
  shift() { return this.items[this.front++]; }
  get size() { return this.items.length - this.front; }
}
function solution(start, goal, step) {
  const q = new Queue();
  const met = new Set([start]);
  q.push({ at: start, moves: 0 });
  while (q.size) {
    const { at, moves } = q.shift();
    if ([goal].includes(at)) return moves;
    [at + step, at * 2, at * 3].forEach((to) => {
      if (to <= goal && !met.has(to)) { met.add(to); q.push({ at: to, moves: moves + 1 }); }
    });
  }
  return -1;
}
